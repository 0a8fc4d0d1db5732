import { describe, expect, test } from 'vitest';
import { arcAt } from '#shared/games/battle';
import { ana, monsterTurn, play, refusal } from '#tests/support/situations';
import { harm } from './fixtures';

// `G` is the top left tile of the monster.
const large = (more = {}, traits = {}) => ({ ...more, traits: { size: 2, ...traits } });
const strike = ana('attack', 'golem');

test('range uses its nearest tile, and all of it is in the way', () => {
  const spec = { rows: ['G..', '..a'], golem: large() };
  expect(play({ ...spec, steps: [strike] }).golem.hp).toBe(9);
  expect(refusal({ ...spec, steps: [ana('move', [1, 1])] })).toContain('standing there');
});

test('sight uses its nearest tile', () => {
  const spec = { golem: large(), ana: { attack: { range: 5 } }, steps: [strike] };
  expect(play({ ...spec, rows: ['G.#.', '...a'] }).golem.hp).toBe(9);
  expect(refusal({ ...spec, rows: ['G...', '..#a'] })).toContain('sight');
});

test('an area strikes it once', () => {
  const spec = { rows: ['G..', '..a'], golem: large(), ana: { attack: { area: 'radius 2' } } };
  expect(play({ ...spec, steps: [strike] }).blows).toHaveLength(1);
});

test.each(['radius 2', 'line 2', 'cone 2'])('its %s starts at its edge', (area) => {
  const hurt = (rows) =>
    monsterTurn({ rows, golem: large({ does: { damage: 1, area, speed: 0 } }) }).ana.hp < 3;
  expect([hurt(['G....', '...a.']), hurt(['G....', '....a'])]).toEqual([true, false]);
});

describe('it moves', () => {
  const walked = (rows, speed) =>
    monsterTurn({ rows, golem: large({ does: { damage: 0, speed } }) }).golem;

  test('only where all of it fits', () => {
    expect(walked(['G..#...', '......a', '...#...'], 9).at).toEqual([1, 0]);
    expect(walked(['G..#...', '......a', '.......'], 9).at).toEqual([4, 1]);
  });

  test('at the cost of the dearest tile newly entered', () => {
    expect(walked(['G.~.....a', '.........'], 3).at).toEqual([2, 0]);
  });

  test('and each kind of ground acts on it once a step', () => {
    expect(walked(['G.*..a', '..*...'], 3)).toMatchObject({ at: [3, 0], hp: 9 });
  });

  test('and falls only if all of it is over a pit', () => {
    const pushed = (rows) =>
      play({ rows, golem: large(), ana: { attack: { push: 2 } }, steps: [strike] }).golem;
    expect(pushed(['aG.OO', '...O.'])).toMatchObject({ at: [3, 0], defeated: false });
    expect(pushed(['aG.OO', '...OO']).defeated).toBe(true);
  });
});

test('the corners count as front and rear', () => {
  const body = { at: [2, 2], size: 2, facing: 'south' };
  const letter = (x, y) =>
    x > 1 && x < 4 && y > 1 && y < 4
      ? '#'
      : { front: 'F', flank: '.', rear: 'R' }[arcAt(body, [x, y])];
  const range = [0, 1, 2, 3, 4, 5];
  expect(range.map((y) => range.map((x) => letter(x, y)).join(''))).toEqual([
    'RRRRRR',
    '.RRRR.',
    '..##..',
    '..##..',
    '.FFFF.',
    'FFFFFF',
  ]);
});

describe('with arcs', () => {
  const arcs = { rear: { armor: -2 }, flank: { armor: -1 } };

  test.each([
    [undefined, 2],
    ['east', 3],
    ['west', 1],
  ])('facing %s, it has Armor %i against the east', (facing, armor) => {
    const golem = large({ facing, stats: { armor: 3 } }, { arcs });
    expect(play({ rows: ['G.a', '...'], golem, steps: [strike] }).blow.armor).toBe(armor);
  });

  test('it turns to its target after approaching', () => {
    const golem = large({ does: { damage: 1 } }, { arcs });
    expect(monsterTurn({ rows: ['G...a', '.....'], golem }).golem).toMatchObject({
      at: [2, 0],
      facing: 'east',
    });
  });

  test.each([
    ['rear', 'ana'],
    ['flank', 'ben'],
    ['front', 'cy'],
  ])('`arc %s 1` strikes only %s, and it does not turn', (arc, victim) => {
    const result = monsterTurn({
      rows: ['a..', 'G.b', '...', 'c..'],
      golem: large({ does: { damage: 1, area: `arc ${arc} 1` } }),
    });
    expect([result.blows.map(({ target }) => target), result.golem.facing]).toEqual([
      [victim],
      'south',
    ]);
  });
});

describe('a part', () => {
  const tail = {
    id: 'tail',
    hp: 3,
    arcs: ['rear', 'flank'],
    stats: { armor: 1 },
    on_break: [harm('self.hp - 5')],
  };
  const spec = {
    rows: ['a.', 'G.', '..'],
    golem: large({}, { parts: [tail] }),
    ana: { attack: { power: 2, damage: 2 } },
  };
  const atTail = { ...strike, part: 'tail' };

  test('adds its stats, and its damage comes off the monster too', () => {
    expect(play({ ...spec, steps: [atTail] })).toMatchObject({
      blow: { armor: 1 },
      golem: { hp: 8, parts: { tail: 1 } },
    });
    expect(play({ ...spec, steps: [strike] })).toMatchObject({
      blow: { armor: 0 },
      golem: { parts: { tail: 3 } },
    });
  });

  test('cannot be named from another arc', () => {
    expect(refusal({ ...spec, rows: ['G.', '..', 'a.'], steps: [atTail] })).toContain(
      'rear or flank',
    );
  });

  test('breaks once, with the monster as `self` and the attacker as `target`', () => {
    expect(play({ ...spec, steps: [atTail, atTail, strike] })).toMatchObject({
      golem: { hp: 4, parts: { tail: 0 } },
      ana: { hp: 2 },
    });
    expect(refusal({ ...spec, steps: [atTail, atTail, atTail] })).toContain('broken already');
  });
});
