import type { GameDefinition } from '#shared/games/definition';

export const kingdoms: GameDefinition = {
  id: 'kingdoms',
  menu: [{ menu: 'file', command: 'new-kingdoms', label: 'New Battle of &Kingdoms…' }],
  rules: async () => [(await import('./game')).kingdomsModule],
  content: async () => (await import('./editing/model')).kingdomsModel,
  simulation: async () => (await import('./simulation/spec')).kingdomsSpec,
  print: async () => (await import('./print')).kingdomsPrint,
};
