import type { Item } from '#shared/content/editing';

/** A red PNG of one pixel. */
export const PIXEL = {
  name: 'red.png',
  base64:
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP4z8DwHwAFAAH/VscvDQAAAABJRU5ErkJggg==',
};

export function design(kind: string, id: string, rest: object): Item {
  return { kind, value: { id, name: id.charAt(0).toUpperCase() + id.slice(1), ...rest } };
}

/** A scenario with its map and its boss, whose hits give a condition. */
export function brawl(boss: object = {}): Item[] {
  const states = { bite: { damage: 1, applies: ['soaked'], transitions: { red: 'bite' } } };
  return [
    design('conditions', 'soaked', { turns: 1 }),
    design('monsters', 'eel', { hp: 30, beads: { red: 2 }, states, ...boss }),
    design('maps', 'pond', {
      rows: ['......', '......'],
      hero_spawns: [[0, 0]],
      monster_spawns: [[5, 1]],
    }),
    design('scenarios', 'brawl', {
      map: 'pond',
      monsters: [{ monster: 'eel' }],
      party: ['brannoch', 'wren'],
    }),
  ];
}
