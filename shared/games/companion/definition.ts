import type { GameDefinition } from '#shared/games/definition';

export const companion: GameDefinition = {
  id: 'companion',
  menu: [{ menu: 'file', command: 'new-companion', label: 'New companion &table…' }],
  rules: async () => [(await import('./game')).companionModule],
  content: async () => (await import('./editing/model')).companionModel,
};
