import type { GameUi } from '#renderer/games/game-ui';

export const ui: GameUi = {
  game: 'sealed-bids',
  name: 'Sealed Bids',
  tagline: 'Bid face down. The highest card scores.',
  players: '2 players',
  noun: 'game',
  icon: 'envelope',
  colour: '#2b7763',
  endings: { scored: { label: 'Finished' } },
  start: () => import('./StartScreen.svelte'),
  match: () => import('./MatchScreen.svelte'),
};
