import { expect, test } from 'vitest';
import { gameOf, hashOf, matchRoute, routeOf } from '#renderer/ui/routes';

test.each([
  ['#/setup', { screen: 'start', game: 'battle' }],
  ['#/fight/m1', { screen: 'match', game: 'battle', matchId: 'm1' }],
  ['#/replay/m1', { screen: 'watch', game: 'battle', matchId: 'm1' }],
  ['#/campaign/m1', { screen: 'match', game: 'campaign', matchId: 'm1' }],
  ['#/campaigns', { screen: 'page', game: 'battle', page: 'campaigns' }],
  ['#/heroes', { screen: 'page', game: 'battle', page: 'heroes' }],
  ['#/creator/h%2F1', { screen: 'page', game: 'battle', page: 'creator', id: 'h/1' }],
  ['#/start/kingdoms', { screen: 'start', game: 'kingdoms' }],
  ['#/run/m1', { screen: 'run', matchId: 'm1' }],
  ['#/edit/battle/maps/a', { screen: 'edit', item: { game: 'battle', kind: 'maps', id: 'a' } }],
] as const)('the released address %s is read and written unchanged', (hash, route) => {
  expect(routeOf(hash)).toEqual(route);
  expect(hashOf(route)).toBe(hash);
});

test('a game whose id only begins like a released one keeps the general address', () => {
  const hash = hashOf(matchRoute({ game: 'battleships', id: 'm1' }));
  expect(hash).toBe('#/match/battleships/m1');
  expect(gameOf(routeOf(hash))).toBe('battleships');
});

test.each(['', '#/fight', '#/fight/%', '#/constructor', '#/page/battle'])(
  'the unreadable address “%s” leads home',
  (hash) => expect(routeOf(hash)).toEqual({ screen: 'home' }),
);
