import { describe, expect, test } from 'vitest';
import { writePackYaml } from '#shared/content';
import { CELLAR, check, placed } from '#tests/shared/content/fixtures';
import {
  convert,
  PROTOTYPE_ARENAS,
  PROTOTYPE_MONSTERS,
  terrainAt,
} from '#tests/shared/content/map-fixtures';
import { battleModel } from '#shared/games/battle/editing/model';

describe("the prototype's monsters", () => {
  const { pack, kept, problems } = convert({ 'monsters.yaml': PROTOTYPE_MONSTERS });

  test('get an id from their name, and their health from their stats', () => {
    expect(pack.monsters).toMatchObject([
      {
        id: 'bog-hag',
        hp: 14,
        description: 'She smells of peat.',
        rulebook_notes: 'Keep to the dry ground.\nShe cannot swim.',
      },
    ]);
    expect(pack.monsters[0].stats).toEqual({ armor: 1, speed: 3, evasion: 2 });
  });

  test('get the same id however the accents of their name are stored', () => {
    const named = PROTOTYPE_MONSTERS.replace('Bog Hag', 'Fée'.normalize('NFD'));
    expect(check(named).pack.monsters[0].id).toBe('fée'.normalize('NFC'));
  });

  test('keep their agility and each kind of area', () => {
    const { states } = pack.monsters[0];
    expect(states.claw.agility).toBe(4);
    expect(Object.values(states).map(({ area }) => area)).toEqual([
      'all',
      'cone 3',
      '3 targets',
      'radius 2',
    ]);
  });

  test('keep `cunning`, with a warning', () => {
    expect(placed(problems)).toEqual([
      expect.stringMatching(/^15:9 warning .*state `claw`: `cunning` .* is kept/),
    ]);
    expect(
      convert({ 'again.yaml': writePackYaml(kept, battleModel) }).kept.monsters[0].states.claw
        .cunning,
    ).toBe(3);
  });

  test('have a faulty health reported where it stands', () => {
    expect(
      placed(check(PROTOTYPE_MONSTERS.replace('health: 14', 'health: -1')).problems)[0],
    ).toMatch(/^7:22 error .*at least 1/);
  });

  test('go by `hp` where it differs from health, and say so', () => {
    const both = check(PROTOTYPE_MONSTERS.replace('    beads:', '    hp: 9\n    beads:'));
    expect([both.pack.monsters[0].hp, both.problems[0].message]).toEqual([
      9,
      expect.stringContaining('`hp` counts'),
    ]);
  });
});

describe("the prototype's arenas", () => {
  const { map, problems } = convert({ 'arenas.yaml': PROTOTYPE_ARENAS });

  test('become maps, with terrain by row and column and hazards on top', () => {
    expect(map).toMatchObject({ id: 'old-quarry', name: 'Old Quarry', monster_spawns: [[4, 1]] });
    expect([0, 1, 2, 3, 4].map((x) => terrainAt(map, x, 0))).toEqual([
      [],
      ['pit'],
      ['damaging'],
      ['difficult', 'damaging'],
      ['elevated'],
    ]);
    expect(map.rows.slice(1)).toEqual(['.#...', '...xO']);
    expect(terrainAt(map, 1, 1)).toEqual(['impassable', 'blocking']);
  });

  test('have a spawn on a pillar moved to the nearest free tile, with a warning', () => {
    expect(map.hero_spawns).toEqual([
      [0, 2],
      [0, 1],
    ]);
    expect(placed(problems)[0]).toBe(
      '8:9 warning the hero spawn at [1, 1] is on a tile where nobody can stand, so it is moved to [0, 1]',
    );
  });

  test("keep a hazard's effect and any unknown key, with warnings", () => {
    expect(map.description).toBe('Mind the edge.\nEffect of lava: 2 damage a turn');
    expect(placed(problems)[1]).toMatch(/^19:17 warning .*`effect` is kept/);
    const { kept, warnings } = convert({ 'a.yaml': `${PROTOTYPE_ARENAS}    music: drums\n` });
    expect([kept.maps[0].music, warnings.at(-1)]).toEqual([
      'drums',
      expect.stringContaining('unknown key `music`'),
    ]);
  });

  test('read the same alone, beside other lists, and in any spelling', () => {
    const bare = PROTOTYPE_ARENAS.replace('arenas:\n  - ', '').replace(/^ {4}/gm, '');
    const loud = PROTOTYPE_ARENAS.replace('playerSpawns', 'Player_Spawns')
      .replaceAll('pit', 'PIT')
      .replace('width: 5', "Width: '5'");
    for (const text of [bare, loud, PROTOTYPE_MONSTERS + PROTOTYPE_ARENAS + CELLAR]) {
      expect(convert({ 'a.yaml': text }).pack.maps.at(-1)).toEqual(map);
    }
  });

  test.each([
    ['hazard, difficult', 'hazzard, difficult', /^11:23 error .*did you mean `hazard`/],
    ['width: 5', 'width: 4', /^11:9 error Old Quarry is 4 by 3, but this row has 5 tiles/],
    ['width: 5', 'width: 257', /^4:12 error .*at most 256/],
  ])('are refused with a place if %s is %s', (from, to, expected) => {
    const broken = convert({ 'a.yaml': PROTOTYPE_ARENAS.replace(from, to) });
    expect([broken.pack.maps, placed(broken.problems)]).toEqual([
      [],
      [expect.stringMatching(expected)],
    ]);
  });
});
