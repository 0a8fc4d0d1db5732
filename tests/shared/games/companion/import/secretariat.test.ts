import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withValueAt, itemsOf } from '#shared/content/editing';
import { companionModel } from '#shared/games/companion/editing/model';
import { formatDiagnostic, writePackYaml } from '#shared/content';
import { writeZip } from '#shared/content/files/zip';
import { describeCard, statsOf } from '#shared/games/companion';
import {
  act,
  CAUSEWAY,
  CRAWLER,
  deckOf,
  EDITION,
  FOLDER,
  HUT,
  LEECH,
  minus,
  plus,
} from '#tests/support/secretariat';
import { convert, named } from './converting';

const fen = convert(FOLDER);

describe('monsters', () => {
  const stats = (id, rank, scale) => statsOf(fen.lookup.monsters.get(id), rank, scale);

  test('baseStat fills the gaps of each level, and a level overrides it', () => {
    expect(stats('peat-leech', 'normal', { C: 2, L: 5 })).toMatchObject({
      maxHp: 8,
      move: 2,
      attack: 1,
      retaliate: 0,
      gives: [],
      immunities: ['poison'],
    });
    expect(stats('peat-leech', 'elite', { C: 2, L: 3 })).toMatchObject({
      maxHp: 12,
      move: 2,
      attack: 2,
      gives: [],
    });
    expect(stats('peat-leech', 'elite', { C: 2, L: 4 })).toMatchObject({
      maxHp: 14,
      move: 3,
      retaliate: 2,
      retaliateRange: 3,
      gives: ['wound'],
    });
    expect(fen.lookup.monsters.get('peat-leech')).toMatchObject({
      name: 'Peat Leech',
      standees: 10,
      deck: 'crawler',
    });
  });

  test('a number that no level changes is given once, so that one edit changes it', () => {
    const { normal, elite, levels } = fen.lookup.monsters.get('peat-leech');
    expect([normal.attack, elite.attack]).toEqual([1, 2]);
    expect(levels[1]).toEqual({ level: 1, normal: { health: 4 }, elite: { health: 8, move: 2 } });
  });

  test('formulas of C and L stay formulas, and round as Secretariat says', () => {
    expect(stats('lantern-hag', 'boss', { C: 3, L: 3 })).toMatchObject({
      maxHp: 39,
      attack: 3,
      flying: true,
    });
    expect(stats('lantern-hag', 'boss', { C: 4, L: 0 })).toMatchObject({ maxHp: 40, attack: 1 });
  });

  test('code in place of a formula is never run, and is listed', () => {
    const code = 'globalThis.wasRun = 1';
    const { said, lookup } = convert({
      'm.json': { ...LEECH, stats: [{ level: 0, health: 4, attack: code }] },
      'd.json': CRAWLER,
    });
    expect(globalThis.wasRun).toBeUndefined();
    expect(said).toContainEqual(expect.stringContaining(`\`${code}\` is no formula of C and L`));
    expect(lookup.monsters.get('peat-leech').normal.traits).toEqual([`Attack is ${code}`]);
  });

  test('a boss keeps its specials, worded from the labels', () => {
    const hag = fen.lookup.monsters.get('lantern-hag');
    expect(hag).toMatchObject({ name: 'Hag of the Lanterns', boss: true, deck: 'lantern-hag' });
    expect(hag.normal.specials.map(({ actions }) => actions)).toEqual([
      [{ action: 'summon', monster: 'peat-leech', two: 'absent', three: 'normal', four: 'elite' }],
      [{ action: 'other', text: 'Every Peat Leech gains Shield 1' }],
    ]);
  });
});

describe('ability cards', () => {
  const add = (type, value) => act(type, value, { valueType: 'add' });
  const under = (type, value, ...subActions) => act(type, value, { subActions });
  const target = (whom) => act('specialTarget', whom);

  test.each([
    ['Move −1, Jump', minus('move', 1, act('jump', ''))],
    ['Move 4', act('move', 4)],
    [
      'Attack +0, Range 3, Target 2, Pierce 1, Push 2, Curse',
      plus(
        'attack',
        0,
        act('range', 3),
        act('target', 2),
        act('pierce', 1),
        under('concatenation', '', act('push', 2), act('condition', 'curse')),
      ),
    ],
    ['Attack +1, Range −1', plus('attack', 1, minus('range', 1))],
    [
      'Attack +0 (consume Fire: +2, Wound)',
      plus('attack', 0, minus('element', 'fire', add('attack', 2), act('condition', 'wound'))),
    ],
    ['Infuse Ice and Dark', act('element', 'ice:dark')],
    ['Consume any element: Infuse Fire', minus('element', 'wild', act('element', 'fire'))],
    ['Consume Ice: 1 damage, self', minus('element', 'ice', act('sufferDamage', 1))],
    ['Heal 2, self', under('heal', 2, target('self'))],
    ['Heal 3, allies, Range 3', under('heal', 3, act('range', 3))],
    ['Muddle, enemies, Enemies adjacent', under('condition', 'muddle', target('enemiesAdjacent'))],
    ['Strengthen, self', act('condition', 'strengthen')],
    ['Retaliate 2, Range 3', under('retaliate', 2, act('range', 3))],
    ['Heal C+2, allies, All allies', under('heal', 'C+2', target('allAllies'))],
    ['Shield 1', act('shield', 1)],
    ['Brittle, enemies', act('condition', 'brittle')],
    ['Attack +(3+X)', plus('attack', '3+X')],
    ['Pull 2, Range 4', under('pull', 2, act('range', 4))],
    // Secretariat's `max` is an upper limit.
    ['Shield min(C, 3)', act('shield', '[C{$math.max:3}]')],
    ['Shield round(C/2)', act('shield', 'C/2')],
    ['Loot 1', act('loot', 1)],
    ['Summon Bilge Rat', act('summon', '%data.monster.bilge-rat%')],
  ])('%s is understood', (text, action) => {
    const { lookup, said } = convert({ 'deck.json': deckOf('trial', [action]) });
    expect(said).toEqual([]);
    expect(describeCard(lookup, lookup.ability_decks.get('trial').cards[0])).toEqual([text]);
  });

  test('an area keeps its shape, and a summon its health and its count for each party', () => {
    const area = plus('attack', 0, act('area', '(0,1,active)|(1,0,target)|(1,1,target)'));
    const valueObject = [{ monster: { name: 'wrecker', health: 'H' }, count: '[C/2{math.ceil}]' }];
    const { pack } = convert({
      'deck.json': deckOf('trial', [area, act('summon', '', { valueObject })]),
    });
    expect(pack.ability_decks[0].cards[0].actions).toMatchObject([
      { area: '.o/@o' },
      { health: 'HP', two: 'normal', three: 'normal' },
      { health: 'HP', two: 'absent', three: 'normal' },
    ]);
  });

  test('consumes under a line of words still run', () => {
    const action = under(
      'custom',
      'All suffer [L/2{$math.ceil}]',
      minus('element', 'air', act('shield', 2)),
    );
    const { lookup } = convert({ 'deck.json': deckOf('trial', [action]) });
    expect(describeCard(lookup, lookup.ability_decks.get('trial').cards[0])).toEqual([
      'All suffer (ceil(L/2))',
      'Consume Air: Shield 2',
    ]);
  });

  test.each([
    ['Switch type', act('switchType', ''), 'cannot run this `switchType`'],
    [
      'Shield 1: Allies adjacent',
      under('shield', 1, target('alliesAdjacent')),
      'cannot run this `shield`',
    ],
    [
      'Summon reed idol',
      act('summon', 'objectiveSpawn', { valueObject: [{ objective: { name: 'reed-idol' } }] }),
      'cannot run this `summon`',
    ],
    ['Chill', act('condition', 'chill'), 'no condition `chill`'],
    [
      'Attack +0, Area of 2 hexes',
      plus('attack', 0, act('area', '(0,0,ally)|(1,0,target)|(2,0,target)')),
      'without its shape',
    ],
    ['Attack +0, the value is Q', plus('attack', 'Q'), '`Q` is no formula'],
    [
      'On death: Attack +2',
      under('custom', '%game.custom.ondeath%', plus('attack', 2)),
      'cannot run this `custom`',
    ],
    ['See the card (trial 1)', act('custom', '%data.custom.fen.trial.1%'), 'label file'],
  ])('%s is kept as words, and listed', (text, action, cause) => {
    const { lookup, said } = convert({ 'deck.json': deckOf('trial', [action]) });
    expect(said).toEqual([expect.stringMatching(/^deck\.json:\d\d:\d+: warning: trial: /)]);
    expect(said[0]).toContain(cause);
    expect(describeCard(lookup, lookup.ability_decks.get('trial').cards[0])).toEqual([text]);
  });
});

test('a character becomes a class, with its summons', () => {
  expect(fen.lookup.classes.get('eel-catcher')).toMatchObject({
    name: 'Eel Catcher',
    health: [7, 8, 10],
    summons: [{ name: 'Old Otter', health: 5, attack: 2, move: 3, conditions: ['muddle'] }],
  });
});

describe('scenarios', () => {
  test('rooms keep who stands in them for two, three and four', () => {
    const { rooms, links, reward } = fen.lookup.scenarios.get('fen-1');
    expect(rooms).toMatchObject([
      {
        name: 'Room 1 (Z1A)',
        open: true,
        monsters: [{ two: 'elite', three: 'elite', four: 'elite' }],
      },
      {
        name: 'Room 2',
        open: false,
        monsters: [{ two: 'absent', three: 'normal', four: 'elite' }],
      },
    ]);
    expect([links, reward.gold, fen.lookup.scenarios.get('fen-2').requires]).toEqual([
      ['fen-2'],
      5,
      ['fen-1'],
    ]);
  });

  test('requirements that cannot be checked are put in words', () => {
    const hut = { ...HUT, requires: [['1', '3'], ['4']], requirements: [{ party: ['dry-boots'] }] };
    expect(convert({ 'hut.json': hut }).lookup.scenarios.get('fen-2')).toMatchObject({
      requires: [],
      requirements: 'Scenario 1 and 3 won, or scenario 4 won.',
      needs: [{ achievements: ['Dry Boots'] }],
    });
  });
});

test('battle goals and events come along', () => {
  const outcomes = (...effects) => [{ narrative: 'He nods.', effects }];
  const options = [
    { label: 'A', narrative: 'Pay.', outcomes: outcomes({ type: 'loseGold', values: [3] }) },
    { label: 'B', narrative: 'Wade.', returnToDeck: true, outcomes: outcomes('Lose a boot.') },
  ];
  const { pack } = convert({
    'battle-goals.json': [{ cardId: '7', name: 'Dry Feet', checks: 2 }],
    'label.json': { en: { battleGoals: { 7: { '': 'Dry Feet', text: 'Never wade.' } } } },
    'events.json': [{ cardId: '01', edition: 'fen', type: 'road', narrative: 'A ferry.', options }],
  });
  expect(pack.goals).toEqual([
    { id: 'dry-feet', name: 'Dry Feet', description: 'Never wade.', checks: 2 },
  ]);
  expect(pack.events[0].options).toEqual([
    { choice: 'Pay.', outcome: 'He nods.', gold: -3 },
    { choice: 'Wade.', outcome: 'He nods. Lose a boot.', returns: true },
  ]);
});

describe('files', () => {
  test('a folder, its zip and an edition file give the same, which reads back from our YAML', () => {
    expect(fen.game).toBe('companion');
    expect(itemsOf(companionModel, fen.pack)).toHaveLength(7);
    expect(convert({ 'fen.zip': writeZip(named(FOLDER)) }).pack).toEqual(fen.pack);
    expect(convert({ 'fen.json': EDITION }).pack).toEqual(fen.pack);
    expect(convert({ 'ours.yaml': writePackYaml(fen.kept, companionModel) }).pack).toEqual(
      fen.pack,
    );
  });

  test('an edition ends with one summary, whose details have their files and lines', () => {
    const { said, problems } = convert({
      ...FOLDER,
      'fen/buildings.json': [{ name: 'smokehouse' }],
      'fen/label/de.json': {},
      'fen/scenarios/02.json': { ...HUT, lootDeckConfig: { money: 3 }, weather: 'wet' },
    });
    expect(said).toEqual([
      'fen/scenarios/01.json:1:1: warning: From Secretariat came 2 scenarios, 2 monsters, 2 ability decks and 1 class. Scenario rules: 1 understood, 0 kept as notes in whole or part. Left out: Frosthaven’s town, buildings and loot deck; wording that is not in English. Its scenarios have no introduction, goal or map picture.',
    ]);
    expect(problems[0].details.map(formatDiagnostic)).toEqual([
      expect.stringMatching(/^fen.scenarios.01.json:1:1: .* no introduction.*also in `The Hut/),
      expect.stringMatching(
        /^fen.scenarios.02.json:\d\d:\d+: .*Frosthaven.*also in `fen.buildings/,
      ),
      expect.stringMatching(/^fen.scenarios.02.json:\d\d:\d+: .*no place for `weather`$/),
      expect.stringMatching(/^fen.label.de.json:1:1: .*not in English$/),
    ]);
  });

  test('a file alone gets stand-ins for what it names, unless the library has that', () => {
    const alone = convert({ 'leech.json': LEECH });
    expect(alone.said).toEqual([
      'leech.json:4:11: warning: peat-leech: the deck `crawler` did not come along, so a stand-in takes its place',
    ]);
    expect(alone.pack.ability_decks).toMatchObject([{ id: 'crawler' }]);
    expect(convert({ '01.json': CAUSEWAY }).pack.monsters).toMatchObject([{ id: 'peat-leech' }]);
    const later = convert({ 'leech.json': LEECH }, convert({ 'deck.json': CRAWLER }).content);
    expect([later.said, later.pack.ability_decks]).toEqual([[], []]);
  });

  test('namesakes of two editions both come, and each monster keeps its own deck', () => {
    const moor = (item) => ({ ...item, edition: 'moor' });
    const { pack } = convert({
      'a.json': [LEECH, CRAWLER],
      'b.json': [moor(LEECH), moor(CRAWLER)],
    });
    expect(pack.monsters.map(({ id, deck }) => [id, deck])).toEqual([
      ['peat-leech', 'crawler'],
      ['moor-peat-leech', 'moor-crawler'],
    ]);
  });

  test('a faulty value or broken JSON is an error with its line, and nothing is imported', () => {
    const wrong = convert({
      'deck.json': withValueAt(CRAWLER, ['abilities', 0, 'initiative'], 'soon'),
      'leech.json': LEECH,
    });
    expect(wrong.said[0]).toBe(
      'deck.json:7:21: error: `initiative` must be a number, but is `soon`',
    );
    expect(wrong.pack.monsters).toEqual([]);
    const cut = convert({
      ...FOLDER,
      'fen/monster/peat-leech.json': JSON.stringify(LEECH, null, 2).slice(0, 200),
    });
    expect(cut.said.filter((line) => line.includes('error'))).toEqual([
      expect.stringMatching(/^fen\/monster\/peat-leech\.json:\d+:\d+: error/),
    ]);
  });

  test('whatever one value of an edition is replaced by, the answer is content or an error', () => {
    const pathsOf = (data, path = []) =>
      typeof data === 'object'
        ? Object.entries(data).flatMap(([key, each]) => [
            [...path, key],
            ...pathsOf(each, [...path, key]),
          ])
        : [];
    const values = [
      undefined,
      null,
      '',
      'x',
      '-',
      -1,
      1.5,
      1e9,
      true,
      [],
      {},
      [[]],
      [{}],
      'constructor',
    ];
    fc.assert(
      fc.property(
        fc.constantFrom(...pathsOf(EDITION)),
        fc.constantFrom(...values),
        (path, value) => {
          const { problems, pack } = convert({ 'fen.json': withValueAt(EDITION, path, value) });
          const isRefused = problems.some(({ severity }) => severity === 'error');
          expect(itemsOf(companionModel, pack).length === 0).toBe(isRefused);
        },
      ),
      { seed: 8, numRuns: 30 },
    );
  });
});
