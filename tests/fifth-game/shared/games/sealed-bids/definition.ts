import type { GameDefinition } from '#shared/games/definition';

export const sealedBids: GameDefinition = {
  id: 'sealed-bids',
  menu: [{ menu: 'file', command: 'new-sealed-bids', label: 'New Sealed Bids…' }],
  rules: async () => [(await import('./rules')).gameModule],
  content: async () => (await import('./content')).model,
  simulation: async () => (await import('./simulation')).simulation,
  print: async () => (await import('./print')).print,
};
