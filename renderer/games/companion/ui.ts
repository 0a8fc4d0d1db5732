import type { GameUi } from '#renderer/games/game-ui';
import art from './art/home.webp';

export const ui: GameUi = {
  game: 'companion',
  name: 'Table companion',
  tagline: 'You move the figures. It keeps the books.',
  players: '2 to 4 characters',
  noun: 'campaign',
  icon: 'old-lantern',
  colour: '#3f7560',
  art,
  endings: { victory: { label: 'Won' }, defeat: { label: 'Lost', lost: true } },
  start: () => import('./start/StartScreen.svelte'),
  match: () => import('./play/MatchScreen.svelte'),
  rules: () => import('./help/RulesDialog.svelte'),
  workshop: () => import('./workshop'),
  sharingPrompt: 'Set up the companion',
};
