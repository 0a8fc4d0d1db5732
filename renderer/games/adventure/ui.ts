import type { GameUi } from '#renderer/games/game-ui';
import { imageOf, place } from './art/kit/svg';
import { voyage } from './art/scenes/sea';

const cover = voyage(() => '');

export const ui: GameUi = {
  game: 'adventure',
  name: 'Island adventure',
  tagline: 'A notebook, four heroes and a city that should not exist.',
  players: '1 to 4 players',
  noun: 'adventure',
  icon: 'galleon',
  colour: '#9c3560',
  art: imageOf(600, 260, place(0, -100, 1, cover)),
  endings: { success: { label: 'Success' }, failure: { label: 'Failed', lost: true } },
  start: () => import('./start/StartScreen.svelte'),
  match: () => import('./play/MatchScreen.svelte'),
  replay: () => import('./play/ReplayScreen.svelte'),
  rules: () => import('./help/RulesDialog.svelte'),
  workshop: () => import('./workshop'),
};
