import type { GameFront } from '../front';

export const front: GameFront = {
  game: 'battle',
  name: 'Boss battle',
  tagline: 'Count the beads. Time the wheel. Fell the giant.',
  players: '1 to 4 players',
  noun: 'fight',
  icon: 'crossed-swords',
  colour: '#2b7f92',
  endings: { victory: { label: 'Won' }, defeat: { label: 'Lost', lost: true } },
  match: () => import('./fight/FightScreen.svelte'),
  replay: () => import('./fight/ReplayScreen.svelte'),
  rules: () => import('./rules/RulesDialog.svelte'),
};
