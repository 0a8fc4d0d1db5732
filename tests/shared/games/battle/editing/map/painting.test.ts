import { describe, expect, test } from 'vitest';
import { stackOn } from '#shared/games/battle/editing/map';
import { LIMITS } from '#shared/games/battle';
import { lookup } from '#tests/support/battle';
import { battleModel } from '#shared/games/battle/editing/model';
import { writeSource } from '#shared/content/editing';
import { blank, cover, dragged, drawn, facingOn, LAVA, WALL } from './drafts';

const rowsAfter = (...drag) => dragged(...drag).map.rows.join(' ');

describe('the tools', () => {
  test('a quick brush leaves no gaps, and may stray off the map', () => {
    expect(
      rowsAfter('brush', blank(4, 3), [
        [0, 0],
        [9, 0],
        [9, 2],
        [2, 2],
      ]),
    ).toBe('#### .... ..##');
  });

  test('a brush of size 3 is centred, and one of size 2 hangs down and right', () => {
    expect(rowsAfter('brush', blank(4, 3), [[1, 1]], { brushSize: 3 })).toBe('###. ###. ###.');
    expect(rowsAfter('brush', blank(4, 3), [[1, 1]], { brushSize: 2 })).toBe('.... .##. .##.');
  });

  test('a line and a rectangle show only where the drag has got to', () => {
    const path = [
      [0, 0],
      [3, 0],
      [2, 2],
    ];
    expect(rowsAfter('line', blank(4, 3), path)).toBe('#... .#.. ..#.');
    expect(rowsAfter('rectangle', blank(4, 3), path)).toBe('###. #.#. ###.');
    expect(rowsAfter('rectangle', blank(4, 3), path, { filled: true })).toBe('###. ###. ###.');
  });

  test('Shift straightens a line and squares a rectangle', () => {
    const keys = { constrained: true };
    expect(
      rowsAfter(
        'line',
        blank(4, 2),
        [
          [0, 0],
          [3, 1],
        ],
        { keys },
      ),
    ).toBe('#### ....');
    expect(
      rowsAfter(
        'rectangle',
        blank(4, 3),
        [
          [0, 0],
          [2, 1],
        ],
        { keys },
      ),
    ).toBe('###. #.#. ###.');
  });

  test('a fill is held by a diagonal line', () => {
    const map = drawn(['..#.', '.#..', '#...']);
    expect(rowsAfter('fill', map, [[0, 0]], { stack: LAVA })).toBe('LL#. L#.. #...');
  });

  test('a fill covers the largest map', () => {
    const { map } = dragged('fill', blank(LIMITS.mapSide, LIMITS.mapSide), [[9, 9]]);
    expect(new Set(map.rows)).toEqual(new Set(['#'.repeat(LIMITS.mapSide)]));
  });

  test('terrain stacks, and the eraser takes off all of it or only the chosen kind', () => {
    const stun = [{ id: 'trap', effect: 'stun' }];
    const trapped = dragged('brush', drawn(['~~']), [[0, 0]], {
      stack: [{ id: 'trap' }],
      mode: 'add',
    });
    const { map } = dragged('brush', trapped.map, [[0, 0]], { stack: stun, mode: 'add' });
    expect(dragged('picker', map, [[0, 0]]).stack).toEqual([{ id: 'difficult' }, ...stun]);
    const sweep = [
      [0, 0],
      [1, 0],
    ];
    expect(rowsAfter('eraser', map, sweep, { stack: stun, erasesChosen: true })).toBe('~~');
    expect(rowsAfter('eraser', map, sweep)).toBe('..');
  });

  test('a spawn is placed on a free tile, and dragged short of a taken one', () => {
    const map = drawn(['h..B']);
    expect(dragged('hero', map, [[1, 0]]).map.hero_spawns).toEqual([
      [0, 0],
      [1, 0],
    ]);
    const carried = dragged('treasure', map, [
      [3, 0],
      [1, 0],
      [0, 0],
    ]).map;
    expect(carried).toEqual({ ...map, monster_spawns: [[1, 0]] });
  });

  test('no more spawns are placed than a battle can hold', () => {
    const map = drawn(['h'.repeat(LIMITS.creatures) + '.B']);
    expect(dragged('hero', map, [[LIMITS.creatures, 0]]).map).toBe(map);
  });

  test('the picture follows the drag in its own pixels', () => {
    const background = { picture: 'a'.repeat(64), tile_size: 50, offset: [10, 0] };
    const { map } = dragged('picture', drawn(['..'], { background }), [
      [1, 0],
      [0.5, 0.1],
    ]);
    expect(map.background.offset).toEqual([35, -5]);
  });
});

describe('symmetry', () => {
  test.each([
    ['across', '#..# .... ....'],
    ['down', '#... .... #...'],
    ['quarters', '#..# .... #..#'],
    ['half-turn', '#... .... ...#'],
  ])('%s', (symmetry, rows) => {
    expect(rowsAfter('brush', blank(4, 3), [[0, 0]], { symmetry })).toBe(rows);
  });

  test('mirrors a facing, and on the axis keeps the one that was painted', () => {
    const settings = { stack: cover('east'), symmetry: 'across' };
    const { map } = dragged(
      'brush',
      blank(3, 1),
      [
        [0, 0],
        [1, 0],
      ],
      settings,
    );
    expect([0, 1, 2].map((x) => facingOn(map, [x, 0]))).toEqual(['east', 'east', 'west']);
  });

  test('a mirrored fill keeps to the walls on its own side', () => {
    const settings = { stack: LAVA, symmetry: 'across' };
    expect(rowsAfter('fill', drawn(['..#.#.']), [[0, 0]], settings)).toBe('LL#.#L');
  });
});

describe('the legend', () => {
  test.each(lookup.maps.all)('painting one tile of $name changes one line of its YAML', (map) => {
    const painted = dragged('brush', map, [map.hero_spawns[0]], {
      stack: [{ id: 'chokepoint' }, { id: 'healing' }],
    }).map;
    const [before, after] = [map, painted].map((each) =>
      writeSource(battleModel, 'maps', each).split('\n'),
    );
    expect(before.filter((line) => !after.includes(line)).length).toBeLessThanOrEqual(1);
    expect(after.filter((line) => !before.includes(line))).toHaveLength(2);
    expect(after).toHaveLength(before.length + 1);
  });

  test("an author's symbol is used again, whatever the order of its pieces", () => {
    const map = drawn(['W.'], { legend: { W: ['blocking', 'impassable'] } });
    expect(dragged('brush', map, [[1, 0]]).map).toEqual({ ...map, rows: ['WW'] });
  });

  test('an entry goes with its last tile, and a piece without settings is just its id', () => {
    const stack = [{ id: 'cover' }, { id: 'trap', effect: 'stun' }];
    const { map } = dragged('brush', drawn(['~#']), [[0, 0]], { stack });
    expect(Object.entries(map.legend)).toEqual([
      ['#', ['impassable', 'blocking']],
      ['s', ['cover', stack[1]]],
    ]);
  });

  test('painting what is there already gives the very same map', () => {
    const map = drawn(['#.']);
    expect(dragged('brush', map, [[0, 0]]).map).toBe(map);
  });

  test('two hundred different stacks each get a symbol of their own', () => {
    const stacks = Array.from({ length: 200 }, (_, x) => [{ id: 'trap', effect: `kind-${x}` }]);
    const map = stacks.reduce(
      (each, stack, x) => dragged('brush', each, [[x, 0]], { stack }).map,
      blank(200, 1),
    );
    expect(stacks.map((_, x) => stackOn(map, [x, 0]))).toEqual(stacks);
  });

  test('a draft with wide symbols, a stray symbol, a short row and unknown keys can be painted', () => {
    const map = { ...drawn(['🌲#.', '🌲'], { legend: { '🌲': ['obscuring'] } }), author: 'Me' };
    const painted = dragged('brush', map, [[2, 1]], { stack: WALL }).map;
    expect(painted).toMatchObject({ rows: ['🌲#.', '🌲.i'], author: 'Me' });
  });
});
