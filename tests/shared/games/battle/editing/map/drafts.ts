import { stackOn, TOOLS } from '#shared/games/battle/editing/map';
import { mapSchema } from '#shared/games/battle';
import { lookup } from '#tests/support/battle';

export const WALL = [{ id: 'impassable' }, { id: 'blocking' }];
export const LAVA = [{ id: 'damaging' }, { id: 'difficult' }];
export const cover = (facing?) => [{ id: 'full-cover', ...(facing && { facing }) }];

const LEGEND = {
  '#': ['impassable', 'blocking'],
  '~': ['difficult'],
  '!': ['damaging'],
  _: ['slippery'],
  O: ['pit'],
  '>': [{ id: 'full-cover', facing: 'east' }],
};

/** A map drawn as text. `h` is a hero's spawn, `B` the boss's, `m` a monster's, `$` treasure. */
export function drawn(rows: string[], more = {}) {
  const find = (symbol) =>
    rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === symbol ? [[x, y]] : [])));
  const [heroes, monsters] = [find('h'), [...find('B'), ...find('m')]];
  return mapSchema.parse({
    id: 'test',
    name: 'Test',
    rows: rows.map((row) => row.replace(/[hBm$]/g, '.')),
    legend: Object.fromEntries(
      Object.entries(LEGEND).filter(([symbol]) => rows.join('').includes(symbol)),
    ),
    hero_spawns: heroes.length > 0 ? heroes : [[0, 0]],
    monster_spawns: monsters.length > 0 ? monsters : [[0, 0]],
    ...(find('$').length > 0 && { treasure: find('$').map((at) => ({ at, gold: 5 })) }),
    ...more,
  });
}

export const blank = (width, height) => drawn(Array(height).fill('.'.repeat(width)));

export function kitOf(map, { stack = WALL, mode = 'replace', symmetry = 'none', ...rest } = {}) {
  const settings = { brushSize: 1, filled: false, erasesChosen: false, selection: null };
  return { map, paint: { lookup, stack, mode, symmetry }, ...settings, ...rest };
}

/** Presses a tool on the first tile, moves through the others, and returns how things stand. */
export function dragged(tool, map, tiles, { keys = {}, ...settings } = {}) {
  const touches = tiles.map((tile) => ({ tile, exact: tile, ...keys }));
  const drag = TOOLS[tool](kitOf(map, settings), touches[0]);
  return Object.assign({ map }, ...touches.map((touch) => drag?.reach(touch)));
}

export const facingOn = (map, tile) => stackOn(map, tile)[0].facing ?? 'north';
