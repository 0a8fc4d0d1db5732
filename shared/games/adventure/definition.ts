import type { GameDefinition } from '#shared/games/definition';

export const adventure: GameDefinition = {
  id: 'adventure',
  menu: [{ menu: 'file', command: 'new-adventure', label: 'New &adventure…' }],
  rules: async () => [(await import('./game')).adventureModule],
  content: async () => (await import('./editing/model')).adventureModel,
  simulation: async () => (await import('./simulation/spec')).adventureSpec,
};
