import { describe, expect, test } from 'vitest';
import { checkItems } from '#shared/content/editing';
import { battleModel } from '#shared/games/battle/editing/model';
import {
  adviseOnMap,
  fieldOfDraft,
  gaitsOf,
  movesFrom,
  sightFrom,
  tileOfPlace,
} from '#shared/games/battle/editing/map';
import { quickMoves } from '#shared/games/battle';
import { lookup, content } from '#tests/support/battle';
import { position } from '#tests/support/situations';
import { drawn } from './drafts';

const located = (map, faults) =>
  faults.map(({ path, message }) => [message, tileOfPlace(map, path)]);
const warnings = (rows, more?) => {
  const map = drawn(rows, more);
  return located(map, adviseOnMap(map, lookup));
};

describe('warnings', () => {
  test.each(lookup.maps.all)('$name has none', (map) => {
    expect(adviseOnMap(map, lookup)).toEqual([]);
  });

  test('a boss behind a wall, a pit or a diagonal wall cannot be reached', () => {
    expect(warnings(['h.#.B'])).toEqual([['no hero can walk to the boss', [4, 0]]]);
    expect(warnings(['h.O.B'])).toEqual([['no hero can walk to the boss', [4, 0]]]);
    expect(warnings(['h.#.', '.#.B'])).toEqual([['no hero can walk to the boss', [3, 1]]]);
  });

  test('one hero that is walled in or cut off is named', () => {
    expect(warnings(['h#h.B'])).toEqual([['hero 1 is walled in and cannot take a step', [0, 0]]]);
    expect(warnings(['h.#h.B'])).toEqual([['hero 1 cannot walk to the boss', [0, 0]]]);
  });

  test('so are a monster and treasure out of reach', () => {
    expect(warnings(['h.B#m$'])).toEqual([
      ['no hero can walk to monster 2', [4, 0]],
      ['no hero can walk to treasure 1', [5, 0]],
    ]);
  });

  test('so are spawns on one tile or on dangerous ground', () => {
    expect(
      warnings(['!..'], {
        hero_spawns: [
          [0, 0],
          [2, 0],
        ],
        monster_spawns: [[2, 0]],
      }),
    ).toEqual([
      ['hero 1 starts on dangerous ground', [0, 0]],
      ['the boss shares a tile with hero 2', [2, 0]],
    ]);
  });

  test.each([
    ['a blocked spawn', drawn(['h.#'], { monster_spawns: [[2, 0]] }), [2, 0]],
    ['a spawn off the map', drawn(['h..'], { monster_spawns: [[9, 9]] }), [2, 0]],
    ['a stray symbol', drawn(['h.B', '.?.']), [1, 1]],
    ['unknown terrain', drawn(['h.B', '..x'], { legend: { x: ['jam'] } }), [2, 1]],
  ])('the error for %s leads to its tile', (_, value, tile) => {
    const [faults] = checkItems(battleModel, content, [{ kind: 'maps', value }]);
    expect(faults.map(({ path }) => tileOfPlace(value, path))).toEqual([tile]);
  });
});

describe('overlays', () => {
  test('movement shows the tiles that a hero is offered in a fight', () => {
    const rows = ['a~~.#......', '.#._.~.....', '.O#..#.....', '..~.._....G'];
    const fight = position({ rows });
    const offered = quickMoves(fight.lookup, fight.view, 'ana').map(({ to }) => to.join());
    const field = fieldOfDraft(lookup, drawn(rows.map((row) => row.replace(/[aG]/, '.'))));
    const shown = movesFrom(field, [0, 0], gaitsOf(lookup).at(-1).distance);
    expect(shown.map(({ at }) => at.join()).sort()).toEqual(offered.sort());
    expect(shown).toContainEqual({ at: [2, 0], cost: 4 });
  });

  test('sight tells what a wall hides from what Full Cover shields', () => {
    const field = fieldOfDraft(lookup, drawn(['>..#.']));
    expect(sightFrom(field, [2, 0])).toEqual(['shielded', 'seen', 'seen', 'seen', 'hidden']);
  });

  test('terrain that does not exist is no obstacle to them', () => {
    const field = fieldOfDraft(lookup, drawn(['.x.'], { legend: { x: ['jam'] } }));
    expect(movesFrom(field, [0, 0], 2)).toHaveLength(2);
  });
});
