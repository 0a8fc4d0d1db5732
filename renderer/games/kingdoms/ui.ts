import type { GameUi } from '#renderer/games/game-ui';
import art from './art/home.svg';

export const ui: GameUi = {
  game: 'kingdoms',
  name: 'Battle of Kingdoms',
  tagline: 'Raise an army. Strike a bargain. Call their bluff.',
  players: '2 to 4 players',
  noun: 'game',
  icon: 'crown',
  colour: '#8f2f34',
  art,
  endings: { won: { label: 'Finished' }, shared: { label: 'Shared win' } },
  start: () => import('./start/StartScreen.svelte'),
  match: () => import('./play/MatchScreen.svelte'),
  replay: () => import('./replay/ReplayScreen.svelte'),
  rules: () => import('./help/RulesDialog.svelte'),
  workshop: () => import('./workshop'),
};
