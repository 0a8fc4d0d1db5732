import { describe, expect, test } from 'vitest';
import {
  clearSelection,
  copySelection,
  moveSelection,
  pasteClip,
  resize,
  selectAll,
  turnSelection,
} from '#shared/games/battle/editing/map';
import { lookup } from '#tests/support/battle';
import { blank, dragged, drawn, facingOn } from './drafts';

const selected = (map, from, to) => dragged('select', map, [from, to]).selection;

describe('a selection', () => {
  const map = drawn(['#h..~', '>$..B']);
  const corner = selected(map, [0, 0], [1, 1]);

  test('moves with its spawns and treasure, and stops at the edge', () => {
    const moved = dragged(
      'select',
      map,
      [
        [0, 0],
        [2, -5],
      ],
      { selection: corner },
    ).map;
    expect(moved).toEqual(drawn(['..#h~', '..>$B']));
  });

  test('gives back what it covered when it moves on', () => {
    const covering = moveSelection(corner, [3, 0]);
    expect(covering.map.rows).toEqual(['...#.', '...>.']);
    expect(moveSelection(covering, [-3, 0]).map).toEqual(map);
  });

  test('leaves a copy with Ctrl, and then spawns stay', () => {
    const copied = dragged(
      'select',
      map,
      [
        [0, 0],
        [2, 0],
      ],
      { selection: corner, keys: { copying: true } },
    );
    expect(copied.map).toEqual(drawn(['#h#.~', '>$>.B']));
  });

  test('is cleared of terrain only', () => {
    expect(clearSelection(corner)).toEqual(drawn(['.h..~', '.$..B']));
  });

  test('is pasted by its terrain into a map whose symbols mean something else', () => {
    const other = drawn(['#..', '...'], { legend: { '#': ['pit'] } });
    const { rows, legend } = pasteClip(other, copySelection(corner), [1, 0]).map;
    expect(rows).toEqual(['#i.', '.>.']);
    expect(legend).toEqual({ '#': ['pit'], i: map.legend['#'], '>': map.legend['>'] });
  });

  test('is cut to a smaller map when it is pasted', () => {
    expect(pasteClip(blank(1, 2), copySelection(corner), [5, 5]).map.rows).toEqual(['#', '>']);
  });

  test.each([
    ['flip-across', [1, 1], 'west', [0, 0]],
    ['flip-down', [0, 0], 'east', [1, 1]],
    ['clockwise', [0, 0], 'south', [1, 1]],
    ['anticlockwise', [1, 1], 'north', [0, 0]],
  ])('%s turns tiles, facings and spawns', (turn, tile, facing, hero) => {
    const turned = turnSelection(lookup, corner, turn).map;
    expect(facingOn(turned, tile)).toBe(facing);
    expect(turned.hero_spawns).toEqual([hero]);
  });

  test('loses nothing by turning four times where it does not fit', () => {
    let selection = selected(map, [0, 1], [3, 1]);
    for (let turn = 0; turn < 4; turn++) selection = turnSelection(lookup, selection, 'clockwise');
    expect(selection.map).toEqual(map);
  });

  test('of every tile turns the map itself', () => {
    const turned = turnSelection(lookup, selectAll(drawn(['#h.', '~.B'])), 'clockwise');
    expect(turned.map).toEqual(drawn(['~#', '.h', 'B.']));
  });
});

describe('resizing', () => {
  const map = drawn(['#h~', '$.B']);

  test.each([
    [
      [0, 0],
      ['#h~..', '$.B..', '.....', '.....'],
    ],
    [
      [0.5, 0.5],
      ['.....', '.#h~.', '.$.B.', '.....'],
    ],
    [
      [1, 1],
      ['.....', '.....', '..#h~', '..$.B'],
    ],
  ])(
    'moves spawns and treasure with the anchor %j, and shrinking back undoes it',
    (anchor, rows) => {
      const grown = resize(lookup, map, { width: 5, height: 4 }, anchor);
      expect(grown).toMatchObject({ map: drawn(rows), cut: { tiles: 0 }, displaced: [] });
      expect(resize(lookup, grown.map, { width: 3, height: 2 }, anchor).map).toEqual(map);
    },
  );

  test('previews what it cuts, and moves what stood there to a free tile that can be stood on', () => {
    const plan = resize(lookup, drawn(['h..~', '.O#B', '.##.']), { width: 3, height: 3 }, [0, 0]);
    expect(plan.cut).toEqual({ tiles: 3, painted: 1 });
    expect(plan.displaced).toEqual([{ kind: 'monster_spawns', index: 0, at: [3, 1] }]);
    expect(plan.map).toEqual(drawn(['h.B', '.O#', '.##']));
  });

  test('keeps the picture under the same tiles', () => {
    const background = { picture: 'a'.repeat(64), tile_size: 70, offset: [5, 5] };
    const { map: grown } = resize(lookup, { ...map, background }, { width: 5, height: 2 }, [1, 0]);
    expect(grown.background.offset).toEqual([-135, 5]);
  });
});
