import { describe, expect, test } from 'vitest';
import { resolveClashes } from '#shared/content/editing';
import { battleModel } from '#shared/games/battle/editing/model';
import { convertFiles } from '#shared/content';
import { models } from '#electron/host/catalog';
import { check, OGRE } from './fixtures';
import {
  box,
  convert,
  door,
  line,
  objects,
  properties,
  SPAWNS,
  terrainAt,
  tiles,
  tmj,
  tmx,
  uvtt,
  xmlLayer,
} from './map-fixtures';

describe('Secretariat', () => {
  const read = (files) => {
    const named = Object.entries(files).map(([name, data]) => ({
      name,
      bytes: Buffer.from(JSON.stringify(data)),
    }));
    const empty = (game) => models.find((model) => model.game === game).packSchema.parse({});
    return convertFiles(named, empty, { formats: models });
  };
  const deck = (...actions) => ({ name: 'heron', abilities: [{ initiative: 20, actions }] });
  const actionsOf = (...actions) =>
    read({ 'deck.json': deck(...actions) }).pack.ability_decks.at(-1).cards[0].actions;
  const attack = { type: 'attack', value: 1, valueType: 'plus' };
  const consume = (...subActions) => ({
    type: 'element',
    value: 'ice',
    valueType: 'minus',
    subActions,
  });
  const more = (type) => ({ type, value: '2.0', valueType: 'add' });
  const rows = (row) => Array.from({ length: 8 }, (_, level) => ({ level, ...row }));
  const heron = { name: 'heron', baseStat: { type: 'normal' }, stats: rows({ health: 4 }) };

  test('a consume that adds to an action beside it is that action’s bonus', () => {
    const grid = {
      type: 'grid',
      subActions: [attack, { type: 'move', value: 2 }, consume(more('attack'), more('range'))],
    };
    expect(actionsOf(grid)).toMatchObject([
      { action: 'attack', value: 1, bonuses: [{ consume: ['ice'], value: 2, range: 2 }] },
      { action: 'move' },
    ]);
  });

  test('a consume with an attack of its own is a second attack, and a stray bonus is none', () => {
    expect(actionsOf(attack, consume(attack))[1].actions).toMatchObject([{ action: 'attack' }]);
    expect(actionsOf(consume(more('attack')))[0].actions).toEqual([
      { action: 'other', text: 'Attack +2.0' },
    ]);
  });

  test('a bonus with words under it keeps its number', () => {
    const wider = { ...more('attack'), subActions: [{ type: 'custom', value: 'all around' }] };
    expect(actionsOf(attack, consume(wider))[0].bonuses).toMatchObject([
      { value: 2, text: 'all around' },
    ]);
  });

  test('a summon keeps its words and its monster, wherever it stands', () => {
    const valueObject = [{ monster: { name: 'mud-eel', type: 'elite' } }];
    const subActions = [{ type: 'custom', value: 'next to the target' }];
    const summon = { type: 'summon', value: 'monsterStandee', valueObject, subActions };
    const made = { action: 'summon', monster: 'mud-eel', two: 'elite', text: 'next to the target' };
    expect(actionsOf(summon)).toMatchObject([made]);
    expect(actionsOf({ ...attack, subActions: [summon] })).toMatchObject([
      { action: 'attack' },
      made,
    ]);
    expect(actionsOf({ ...attack, subActions: [consume(summon)] })[0].bonuses[0].text).toBe(
      'Summon elite Mud Eel: next to the target',
    );
  });

  test('a boss’s elite rows are kept apart from its own', () => {
    const stats = [...heron.stats, ...rows({ type: 'elite', health: 9 })];
    const [boss] = read({ 'a.json': { ...heron, boss: true, stats }, 'b.json': deck(attack) }).pack
      .monsters;
    expect([boss.normal.health, boss.elite.health]).toEqual([4, 9]);
  });

  test('a name may be made of other labels', () => {
    const monster = { bird: 'Marsh Bird', heron: 'Grey %data.monster.bird% (%solo%)' };
    const { pack } = read({
      'a.json': heron,
      'b.json': deck(attack),
      'label/en.json': { monster },
    });
    expect(pack.monsters[0].name).toBe('Grey Marsh Bird (Solo)');
  });

  test('a monster without health is left out with a warning, and the rest comes in', () => {
    const wisp = { ...heron, name: 'wisp', stats: rows({ attack: 1 }) };
    const { pack, problems } = read({ 'a.json': heron, 'b.json': deck(attack), 'c.json': wisp });
    expect(pack.monsters.map(({ id }) => id)).toEqual(['heron']);
    expect(problems).toMatchObject([
      { severity: 'warning', message: 'wisp: a monster without `health` is left out' },
    ]);
  });
});

describe('Tiled', () => {
  const IDS = [1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1];
  const mapWith = (tile, layers, more = {}) => {
    const tileset = { firstgid: 1, tilewidth: 16, tileheight: 16, tiles: [{ id: 1, ...tile }] };
    return convert({ 'a.tmj': tmj([...layers, SPAWNS], { tilesets: [{ ...tileset, ...more }] }) })
      .map;
  };
  const shapes = (...list) => ({ objectgroup: { objects: list } });
  const strip = { x: 0, y: 0, width: 16, height: 6 };

  test.each([
    ['`collides`', properties({ collides: true }), ['impassable']],
    [
      '`Solid` and a class',
      { type: 'water', ...properties({ Solid: true }) },
      ['difficult', 'impassable'],
    ],
    ['a false `blocked`', properties({ blocked: false }), []],
    ['a small shape, twice', shapes(strip, strip), []],
    ['shapes over most of it', shapes(strip, { ...strip, y: 6 }), ['impassable']],
    ['a round shape', shapes({ ...strip, height: 16, ellipse: true }), ['impassable']],
  ])('a tile with %s collides as Tiled shows it', (_what, tile, terrain) => {
    const stamp = objects([{ gid: 2, x: 32, y: 32, width: 16, height: 16 }]);
    const map = mapWith(tile, [tiles(IDS), stamp]);
    expect([terrainAt(map, 1, 0), terrainAt(map, 2, 1)]).toEqual([terrain, terrain]);
  });

  test('a collision shape in XML counts, and a layer of walls still blocks sight', () => {
    const shape = '<objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup>';
    const tileset = `<tileset firstgid="1"><tile id="1">${shape}</tile></tileset>`;
    const layer = xmlLayer(`<data encoding="csv">0,2,0,0,0,0,0,0,0,0,0,0</data>`);
    const at = (name) =>
      terrainAt(convert({ 'a.tmx': tmx(layer.replace('Main', name), { tileset }) }).map, 1, 0);
    expect([at('Main'), at('Walls')]).toEqual([['impassable'], ['impassable', 'blocking']]);
  });

  test.each([
    ['unspecified', 16, 32],
    ['topleft', 16, 16],
    ['center', 24, 24],
    ['bottomright', 32, 32],
  ])('a tile object aligned %s lies where Tiled shows it', (objectalignment, x, y) => {
    const stamp = objects([{ gid: 2, x, y, width: 16, height: 16 }]);
    expect(mapWith({ type: 'wall' }, [stamp], { objectalignment }).rows).toEqual([
      '....',
      '.#..',
      '....',
    ]);
  });

  test('a `Boss door` is no place for the boss', () => {
    const list = [
      { name: 'Boss door', x: 24, y: 24 },
      { name: 'Rat', type: 'monster', x: 40, y: 8 },
      { name: 'Boss', type: 'monster', x: 56, y: 40 },
      { name: 'Player exit', x: 24, y: 8 },
      { name: 'Player', x: 8, y: 8 },
    ];
    const { map } = convert({ 'a.tmj': tmj([objects(list)]) });
    expect([map.monster_spawns.join(' '), map.hero_spawns.join(' ')]).toEqual(['3,2 2,0', '0,0']);
  });

  test('advice about the app is given only outside it', () => {
    const files = { 'a.tmj': tmj([tiles(IDS.map(() => 5)), SPAWNS]) };
    expect(convert(files).warnings[0]).toMatch(/in the app$/);
    expect(convert(files, { assignments: {} }).warnings[0]).toMatch(/under Terrain$/);
  });
});

describe('Universal VTT', () => {
  test.each([5.1, 5.25, 5.5, 5.9])(
    'a wall to the edge of a picture %d tiles long parts the map',
    (span) => {
      const tall = convert({ 'a.uvtt': uvtt([7, span], [line([3.5, 0], [3.5, span])]) }).map;
      const wide = convert({ 'a.uvtt': uvtt([span, 7], [line([0, 3.5], [span, 3.5])]) }).map;
      expect([tall.rows, wide.rows[3]]).toEqual([Array(6).fill('...#...'), '######']);
    },
  );

  test('a window bars the way but not sight, unless the user chooses otherwise', () => {
    const walls = [box(0, 0, 7, 5), line([3.5, 0], [3.5, 2.2]), line([3.5, 2.8], [3.5, 5])];
    const portals = [{ ...door([3.5, 2.2], [3.5, 2.8]), closed: false }];
    const files = { 'a.uvtt': uvtt([7, 5], walls, { portals }) };
    const { map, warnings, openLayers } = convert(files);
    expect([terrainAt(map, 3, 2), warnings.join()]).toEqual([
      ['impassable'],
      expect.stringContaining('window'),
    ]);
    const chosen = (key, word) => convert(files, { assignments: { [key]: word } });
    const open = chosen(openLayers[0].key, 'normal');
    expect([terrainAt(open.map, 3, 2), open.warnings.join()]).toEqual([
      [],
      expect.not.stringContaining('window'),
    ]);
    expect(chosen(openLayers[0].tiles[0].key, 'wall').map.rows[2]).toBe('...#...');
  });
});

describe('text', () => {
  const named = (name) => check(OGRE.replace('Café Ogre', name));

  test('that a `#` cuts short is a warning, and a real comment is not', () => {
    expect(named('Ogre #4').problems).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('`#4` starts a comment') },
    ]);
    for (const name of ['Ogre # the first', '"Ogre #4"', 'Ogre#4', 'Ogre\n      #4'])
      expect(named(name).problems).toEqual([]);
  });

  test('keeps its no-break and zero-width spaces, while those around it count as spaces', () => {
    const name = 'Ogre\u00a0no.\u202f2\u200bb';
    for (const written of [name, `"${name}"`, `\u00a0${name}\u200b`])
      expect(named(written).pack.monsters[0].name).toBe(name);
    const pasted = OGRE.replace(/^ +|(?<=[:,]) /gm, (gap) => '\u00a0'.repeat(gap.length));
    expect(check(pasted.replace('hp', '\u200bh\u200bp'))).toEqual(check(OGRE));
  });

  test('is decoded by all of its bytes, whatever pads it', () => {
    const long = Buffer.from(`${'# a long preamble\n'.repeat(20_000)}${OGRE}`, 'latin1');
    for (const file of [long, Buffer.from(`${OGRE}${'\0'.repeat(400)}`)])
      expect(check(file).pack).toEqual(check(OGRE).pack);
  });
});

test('a pack that was kept beside its namesakes makes no twins when it comes again', () => {
  const [ogre] = check(OGRE).pack.monsters;
  const [mine, theirs, newer] = [5, 6, 7].map((hp) => ({
    kind: 'monsters',
    value: { ...ogre, hp },
  }));
  const both = { [`monsters/${ogre.id}`]: 'both' };
  const present = [mine, ...resolveClashes(battleModel, [mine], [theirs], both).items];
  expect(present).toHaveLength(2);
  expect(resolveClashes(battleModel, present, [theirs], {})).toEqual({ items: [], undecided: [] });
  expect(resolveClashes(battleModel, present, [newer], {}).undecided).toHaveLength(1);
});
