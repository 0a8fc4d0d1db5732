import { describe, expect, test } from 'vitest';
import { stackAt } from '#shared/games/battle';
import { ana, monsterTurn, play } from '#tests/support/situations';

const doing = (effect, wheel_cost = 7) => ({ does: { speed: 0, wheel_cost, effects: [effect] } });
const summoner = (minion, more, cost) => doing({ action: 'summon', minion, ...more }, cost);

test("summoning takes the boss's turn, and minions join 2 after the current clock", () => {
  const result = play({
    rows: ['a...G.'],
    ana: { wheel: 4 },
    golem: { ...summoner('rat', {}, 3), wheel: 3 },
  });
  expect(result).toMatchObject({ order: ['golem'], golem: { wheel: 6 }, 'rat-1': { wheel: 5 } });
});

test('minions appear on the nearest free tiles, clockwise from north', () => {
  const result = monsterTurn({
    rows: ['##O.', 'aG..', '##X#'],
    golem: summoner('rat', { count: 2 }),
  });
  expect([result['rat-1'].at, result['rat-2'].at]).toEqual([
    [2, 1],
    [3, 0],
  ]);
  expect(monsterTurn({ rows: ['aG'], golem: summoner('rat') }).all('summoned')).toEqual([]);
});

test('a summoner keeps no more than its limit, and resummons what has fallen', () => {
  const spec = { rows: ['a.G', '...'], golem: summoner('idol', { limit: 1 }, 2) };
  expect(monsterTurn({ ...spec, steps: ana.waits(4) }).all('summoned')).toHaveLength(1);
  const again = monsterTurn({
    ...spec,
    ana: { attack: { damage: 3, range: 3 } },
    steps: [ana('attack', 'idol-1')],
  });
  expect(again).toMatchObject({ 'idol-1': { defeated: true }, 'idol-2': { hp: 3 } });
});

test('a battle never holds more than 64 creatures', () => {
  const rows = ['aG........', ...Array(9).fill('..........')];
  const result = monsterTurn({ rows, golem: summoner('rat', { count: 64 }) });
  expect(Object.keys(result.creatures)).toHaveLength(64);
});

test('a swarm minion repeats its one state without a bag', () => {
  const result = monsterTurn({ rows: ['a..IG'], imp: { monster: 'rat' } });
  expect(result).toMatchObject({ ana: { hp: 2 }, imp: { hp: 1, at: [1, 0] } });
  expect(result.all('beads_drawn')).toEqual([]);
});

test('an elite minion draws from a bag of its own', () => {
  const result = monsterTurn({ rows: ['a..IG'], imp: { monster: 'ogre' } });
  expect(result.imp).toMatchObject({ hp: 2, state: 'roar' });
  expect(result.all('beads_drawn')).toMatchObject([{ creature: 'imp', beads: ['blue'] }]);
});

test('a totem stands still, and helps the boss and hinders heroes while near and standing', () => {
  const fight = (row, steps) =>
    monsterTurn({
      rows: [row],
      ana: { stats: { evasion: 2 }, attack: { power: 9, damage: 3 } },
      golem: { does: { damage: 1, wheel_cost: 7 } },
      imp: { monster: 'idol' },
      steps: [...steps, ana('attack', 'golem')],
    });
  expect(fight('GaI', []).blows).toMatchObject([{ evasion: 1 }, { armor: 2 }]);
  expect(fight('Ga..I', [])).toMatchObject({
    blows: [{ evasion: 2 }, { armor: 0 }],
    imp: { at: [4, 0] },
  });
  expect(fight('GaI', [ana('attack', 'imp')]).blow.armor).toBe(0);
});

test('the hero who defeats a minion gets its reward', () => {
  const result = play({ rows: ['baIG'], imp: { monster: 'rat' }, steps: [ana('attack', 'imp')] });
  expect([result.ana.hand.length, result.ben.hand.length]).toEqual([1, 0]);
});

test('minions flee when their boss falls, and give no reward', () => {
  const result = monsterTurn({
    rows: ['aG.I'],
    golem: { ...summoner('rat'), hp: 1 },
    imp: { monster: 'ogre', wheel: 7 },
    goal: { kind: 'defeat_all' },
    steps: [ana('attack', 'golem')],
  });
  expect(result.all('defeated').map(({ how }) => how)).toEqual(['wounds', 'fled', 'fled']);
  expect(result).toMatchObject({ outcome: 'victory', ana: { hand: [] } });
});

describe('a boss changes terrain', () => {
  function groundAfter(effect, row) {
    const { view } = monsterTurn({
      rows: [row],
      legend: { v: ['cover', 'difficult'], V: ['full-cover'] },
      golem: doing({ action: 'terrain', effect, area: 'radius 1' }),
    });
    return [...row].map((_, x) =>
      stackAt(view.ground, [x, 0])
        .map(({ id }) => id)
        .join(),
    );
  }

  test.each([
    ['destroy_cover', 'aVvGV', ['', 'full-cover', 'difficult', '', '']],
    ['create_hazard', 'a..G.', ['', '', 'damaging', '', 'damaging']],
    ['collapse', 'a..G.', ['', '', 'impassable', '', 'impassable']],
    ['summon_platform', 'a..G.', ['', '', 'elevated', 'elevated', 'elevated']],
  ])('with %s', (effect, row, expected) => {
    expect(groundAfter(effect, row)).toEqual(expected);
  });

  test('but buries nobody', () => {
    expect(groundAfter('collapse', 'aG.')).toEqual(['', '', 'impassable']);
  });
});
