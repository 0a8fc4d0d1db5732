import { describe, expect, test } from 'vitest';
import { ana, monsterTurn, play } from '#tests/support/situations';

const bite = { does: { damage: 1 } };
const victimOf = (spec) => monsterTurn(spec).blow.target;

describe('the bag', () => {
  const transitions = { red: 'left', blue: 'right' };
  const traits = {
    beads: { red: 1, blue: 1, green: 1 },
    states: { left: { transitions }, right: { transitions, wheel_cost: 3 } },
  };
  const after = (draws, turns) =>
    monsterTurn({ rows: ['aG'], golem: { traits, draws }, steps: ana.waits(turns) });

  test('a turn draws a bead, follows its transition and pays the new state, by default 2', () => {
    expect(after(['blue'], 0).golem).toMatchObject({ state: 'right', wheel: 3 });
    expect(after(['red'], 0).golem).toMatchObject({ state: 'left', wheel: 2 });
  });

  test('a drawn bead leaves the bag for the discards', () => {
    expect(after(['blue'], 0).piles.golem).toMatchObject({
      bag: { red: 1, blue: 0, green: 1 },
      discard: { red: 0, blue: 1, green: 0 },
    });
  });

  test('a colour with no transition stays in the state', () => {
    expect(after(['blue', 'green'], 2).golem).toMatchObject({ state: 'right', wheel: 6 });
  });

  test('an empty bag is refilled only when the next draw needs it', () => {
    const draws = ['red', 'green', 'blue', 'red'];
    expect(after(draws, 3).piles.golem.bag).toEqual({ red: 0, blue: 0, green: 0, white: 0 });
    expect(after(draws, 6).piles.golem).toMatchObject({
      bag: { red: 0, blue: 1, green: 1 },
      discard: { red: 1, blue: 0, green: 0 },
    });
  });
});

describe('the target', () => {
  const thrower = (more) => ({ does: { damage: 1, range: 9, area: 'radius 0', ...more } });

  test('is the nearest hero by path, not as the crow flies', () => {
    expect(victimOf({ rows: ['b...GXa', '.....X.', '.....X.', '.......'], golem: thrower() })).toBe(
      'ben',
    );
    expect(victimOf({ rows: ['a~~G...b'], golem: thrower() })).toBe('ben');
  });

  test('on a tie has the lowest HP, and then is next on the wheel', () => {
    expect(victimOf({ rows: ['aGb'], golem: bite, ben: { hp: 2, wheel: 5 } })).toBe('ben');
    expect(victimOf({ rows: ['aGb'], golem: bite, ana: { wheel: 5 } })).toBe('ben');
    expect(victimOf({ rows: ['bGa'], golem: bite })).toBe('ana');
  });

  test.each([
    ['farthest', {}, '.b..aG'],
    ['weakest', { hp: 2 }, '.b..aG'],
    ['strongest', { hp: 4 }, '.b..aG'],
    ['most_beads', { hand: ['red'] }, '.b..aG'],
  ])('follows the rule %s if the state names it', (targeting, ben, row) => {
    expect(victimOf({ rows: [row, '......'], golem: thrower({ targeting }), ben })).toBe('ben');
  });
});

describe('the approach', () => {
  const endOf = (rows, golem = bite) => monsterTurn({ rows, golem }).golem.at;

  test('goes up to its speed, by default 2, and attacks only if it arrives', () => {
    expect(monsterTurn({ rows: ['a..G'], golem: bite })).toMatchObject({ ana: { hp: 2 } });
    expect(monsterTurn({ rows: ['a...G'], golem: bite })).toMatchObject({
      ana: { hp: 3 },
      golem: { at: [2, 0], wheel: 2 },
    });
    expect(endOf(['a.....G'], { ...bite, traits: { stats: { speed: 4 } } })).toEqual([2, 0]);
  });

  test('stops as soon as the attack can reach, and stays if it can already', () => {
    const archer = { does: { damage: 1, range: 3 } };
    expect(endOf(['a...G'], archer)).toEqual([3, 0]);
    expect(endOf(['a.G..'], archer)).toEqual([2, 0]);
  });

  test('pays for Difficult ground', () => {
    expect(endOf(['a..~G'])).toEqual([3, 0]);
  });

  test('avoids hazards where it can, and crosses them where it cannot', () => {
    const fast = { ...bite, traits: { stats: { speed: 9 } } };
    expect(monsterTurn({ rows: ['a.*G', '.XX.', '....'], golem: fast }).golem.hp).toBe(10);
    expect(monsterTurn({ rows: ['a.*G'], golem: fast }).golem).toMatchObject({ hp: 9, at: [1, 0] });
  });

  test('breaks ties clockwise from north', () => {
    expect(endOf(['...', 'G.a', '...'])).toEqual([1, 0]);
    expect(endOf(['...', 'a.G', '...'])).toEqual([1, 2]);
    expect(endOf(['.a.', '...', '.G.'])).toEqual([1, 1]);
  });

  test('is all that a state without an attack does', () => {
    const result = monsterTurn({ rows: ['a..G'], golem: { does: {} } });
    expect(result).toMatchObject({ golem: { at: [1, 0] }, blows: [] });
  });

  test('with no path to any hero, ends on the closest tile it can reach', () => {
    expect(endOf(['aO.G.'])).toEqual([2, 0]);
  });

  test('passes another monster but never stops on it', () => {
    expect(endOf(['a..IG'])).toEqual([2, 0]);
    expect(endOf(['a.I.G'])).toEqual([3, 0]);
  });
});

describe('a state', () => {
  test('without Agility cannot be dodged, and without Power cannot be guarded', () => {
    const stats = { armor: 9, guard: 9, evasion: 9 };
    expect(monsterTurn({ rows: ['aG'], golem: bite, ana: { stats } }).ana.hp).toBe(2);
  });

  test('adds its Guard to the stat until the state changes', () => {
    const states = { tuck: { guard: 2, transitions: { red: 'open' } }, open: {} };
    const { blows } = play({
      rows: ['aG'],
      golem: { traits: { states, stats: { guard: 1 } } },
      steps: [ana('attack', 'golem'), ana('attack', 'golem')],
    });
    expect(blows.map(({ guard }) => guard)).toEqual([3, 1]);
  });

  test.each([
    ['hit', {}, { at: [0, 0], conditions: ['slowed'] }],
    ['guarded', { armor: 1 }, { at: [2, 0], conditions: [] }],
    ['dodged', { evasion: 1 }, { at: [2, 0], conditions: [] }],
  ])('applies and pushes only on a hit: %s', (_result, stats, expected) => {
    const does = { damage: 1, power: 1, agility: 1, push: 2, applies: ['slowed'] };
    expect(monsterTurn({ rows: ['..aG'], golem: { does }, ana: { stats } }).ana).toMatchObject(
      expected,
    );
  });

  test.each([
    ['after its distance', ['....aG'], [1, 0]],
    ['at the edge', ['.aG'], [0, 0]],
    ['at a wall', ['.#.aG'], [2, 0]],
    ['at a creature', ['.b.aG'], [2, 0]],
    ['along a diagonal', ['...', '.a.', '..G'], [0, 0]],
  ])('pushes straight away and stops %s', (_where, rows, at) => {
    expect(monsterTurn({ rows, golem: { does: { damage: 1, push: 3 } } }).ana.at).toEqual(at);
  });

  test('pulls with a negative push', () => {
    const does = { damage: 1, range: 4, push: -5 };
    expect(monsterTurn({ rows: ['a...G'], golem: { does } }).ana.at).toEqual([3, 0]);
  });
});

test('a monster ignores the conditions, terrain and pushes it is immune to', () => {
  const result = play({
    rows: ['aG.'],
    under: { golem: ['damaging'] },
    ana: { attack: { push: 1, applies: ['burning'] } },
    golem: { does: {}, traits: { immune: ['push', 'burning', 'damaging'] } },
    steps: [ana('attack', 'golem')],
  });
  expect(result.golem).toMatchObject({ hp: 9, at: [1, 0], conditions: [], wheel: 4 });
});
