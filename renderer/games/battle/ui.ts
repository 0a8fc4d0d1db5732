import type { GameUi } from '#renderer/games/game-ui';

export const ui: GameUi = {
  game: 'battle',
  name: 'Boss battle',
  tagline: 'Count the beads. Time the wheel. Fell the giant.',
  players: '1 to 4 players',
  noun: 'fight',
  icon: 'crossed-swords',
  colour: '#2b7f92',
  endings: { victory: { label: 'Won' }, defeat: { label: 'Lost', lost: true } },
  match: () => import('./play/FightScreen.svelte'),
  replay: () => import('./play/ReplayScreen.svelte'),
  rules: () => import('./help/RulesDialog.svelte'),
};
