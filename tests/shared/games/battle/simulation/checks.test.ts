import { describe, expect, test } from 'vitest';
import {
  buildSheet,
  checkBuild,
  checkFight,
  checkMonster,
  indexContent,
  legalGear,
  legalSpreads,
  planBattle,
} from '#shared/games/battle';
import { cookbookContent } from '#tests/support/recipes';
import { contentWith, SPARRING } from '#tests/support/sparring';

const ARMOURY = `
weapons:
  - { id: pin, name: Pin, family: light, attack: { power: 1, agility: 9 } }
  - { id: ram, name: Ram, family: heavy, hands: 2, attack: { power: 4, agility: 9 } }
  - { id: torch, name: Torch, family: light, attack: { power: 1, agility: 9 }, actions: [kindle] }
actions:
  - { id: jab, name: Jab, common: true, wheel_cost: 2, target: enemy, effects: [{ action: attack }] }
  - id: kindle
    name: Kindle
    wheel_cost: 2
    beads: [red]
    target: enemy
    effects: [{ action: attack, damage: 0, power: 50, applies: [burning] }]
  - { id: curse, name: Curse, wheel_cost: 2, beads: [white], target: enemy, range: 3, effects: [{ action: damage, amount: 1 }] }
items:
  - { id: plate, name: Plate, kind: armor, stats: { armor: 3, evasion: -2 } }
  - { id: lid, name: Lid, kind: shield, stats: { guard: 2 } }
  - { id: band, name: Band, kind: accessory, stats: { power: 1 } }
classes:
  - { id: lout, name: Lout }
  - { id: hexer, name: Hexer, actions: [curse] }
`;
const FULL = contentWith(SPARRING, ARMOURY);
const only = (kind, ...ids) => FULL[kind].filter(({ id }) => ids.includes(id));

/** The armoury alone, and one monster. */
function codexWith(monster) {
  const { monsters } = contentWith(`monsters: [{ id: foe, name: Foe, hp: 9, ${monster} }]`);
  return indexContent({
    ...FULL,
    monsters,
    weapons: only('weapons', 'pin', 'ram', 'torch'),
    items: only('items', 'plate', 'lid', 'band'),
    classes: only('classes', 'lout', 'hexer'),
    actions: only('actions', 'jab', 'kindle', 'curse'),
  });
}

const looping = (state, more = '') =>
  `${more} beads: { red: 1 }, states: { only: { ${state}, transitions: { red: only } } }`;
const check = (monster, bonuses) => checkMonster(codexWith(monster), 'foe', bonuses);

/** Every combination that `checkBuild` accepts, found the slow way. */
const lookup = codexWith(looping('guard: 0'));
const choices = {
  weapon: ['pin', 'ram', 'torch'],
  off_hand: [undefined, 'pin', 'ram', 'torch'],
  shield: [undefined, 'lid'],
  armor: [undefined, 'plate'],
  accessory: [undefined, 'band'],
};
const isLegal = (build) => checkBuild(lookup, { name: 'x', class: 'lout', ...build }).length === 0;
const product = (lists, start) =>
  Object.entries(lists).reduce(
    (all, [key, values]) => all.flatMap((one) => values.map((value) => ({ ...one, [key]: value }))),
    [start],
  );
const scores = [0, 1, 2, 3, 4, 5, 6, 7];
const spreads = product({ str: scores, dex: scores, mnd: scores, spr: scores }, {}).filter(
  (attributes) => isLegal({ attributes, gear: { weapon: 'pin', backpack: [] } }),
);
const outfits = product(choices, { backpack: [] }).filter((gear) =>
  isLegal({ attributes: spreads[0], gear }),
);
const builds = product({ class: ['lout', 'hexer'], attributes: spreads, gear: outfits }, {}).map(
  (build) => ({ ...build, sheet: buildSheet(lookup, build) }),
);
const countOf = (matches) => {
  const count = builds.filter(matches).length;
  expect(count).toBeGreaterThan(0);
  expect(count).toBeLessThan(builds.length);
  return count;
};
const hasTorch = ({ gear }) => gear.weapon === 'torch' || gear.off_hand === 'torch';

test('the builds that are checked are exactly the legal ones', () => {
  expect(legalSpreads(lookup)).toEqual(spreads);
  expect(legalGear(lookup)).toHaveLength(outfits.length);
  expect(check(looping('guard: 0')).builds).toBe(builds.length);
});

describe('builds that a monster can never hurt', () => {
  test('are those that dodge or guard its every attack', () => {
    const { immune } = check(looping('damage: 1, power: 5, agility: 5'));
    const isSafe = ({ stats }) =>
      stats.evasion.total >= 5 || stats.armor.total + stats.guard.total >= 5;
    expect(immune.count).toBe(countOf(({ sheet }) => isSafe(sheet)));
    expect(immune.examples).toHaveLength(3);
    for (const example of immune.examples) {
      expect(checkBuild(lookup, example)).toEqual([]);
      expect(isSafe(buildSheet(lookup, example))).toBe(true);
    }
  });

  test.each([
    ['plain damage', 'effects: [{ action: damage, amount: 1 }]', 0],
    ['a further attack', 'effects: [{ action: attack, damage: 1 }]', 0],
    ['a hit that only burns', 'damage: 0, applies: [burning]', 0],
    ['a hit that only slows', 'damage: 0, applies: [slowed]', builds.length],
    ['damage to itself', 'effects: [{ action: damage, amount: 1, who: self }]', builds.length],
  ])('are counted right against %s', (_, state, count) => {
    expect(check(looping(state)).immune.count).toBe(count);
  });

  test('get no threat from a state that is never entered', () => {
    const result = check(`beads: { red: 1 }, start_state: first, states: {
      first: { damage: 1, transitions: { red: doze } },
      doze: { transitions: { red: doze, blue: maul } },
      maul: { damage: 1, transitions: { red: doze } } }`);
    expect(result.immune.count).toBe(builds.length);
    expect(result.unreachable).toEqual(['maul']);
    expect(result.phases).toMatchObject([{ unreachable: ['maul'], deadEnds: ['doze'] }]);
  });
});

describe('builds that can never hurt a monster', () => {
  const isBlunt = ({ sheet }) => sheet.attack.power <= 4;

  test('have no attack that gets through, counting paid ones, the off hand and the class', () => {
    const { harmless, phases } = check(looping('guard: 1', 'stats: { armor: 3 },'));
    const hasPaid = (build) => hasTorch(build) || build.class === 'hexer';
    expect(harmless.count).toBe(countOf((build) => isBlunt(build) && !hasPaid(build)));
    expect(phases[0].needBeads.count).toBe(countOf((build) => isBlunt(build) && hasPaid(build)));
  });

  test('include those whose only harm it is immune to', () => {
    const { harmless } = check(looping('guard: 4', 'immune: [burning],'));
    expect(harmless.count).toBe(countOf((build) => isBlunt(build) && build.class === 'lout'));
  });

  test('are none if one state that it reaches drops its guard', () => {
    const monster = (bead) => `beads: { ${bead}: 1 }, start_state: shut, states: {
      shut: { guard: 40, transitions: { red: open, blue: shut } },
      open: { transitions: { red: shut, blue: shut } } }`;
    expect(check(monster('red')).harmless.count).toBe(0);
    expect(check(monster('blue')).harmless.count).toBeGreaterThan(0);
  });
});

test('each phase is judged by itself: one harmless phase blocks, one threat suffices', () => {
  const { immune, harmless, phases } = check(`
    ${looping('damage: 1, agility: 1')},
    phases: [{ threshold: 100 }, { threshold: 50, stats: { agility: 20, evasion: 40 } }]`);
  expect(phases.map((phase) => phase.immune.count > 0)).toEqual([true, false]);
  expect(phases.map((phase) => phase.harmless.count)).toEqual([0, builds.length / 2]);
  expect([immune.count, harmless.count]).toEqual([0, builds.length / 2]);
  expect(phases.flatMap((phase) => phase.deadEnds)).toEqual([]);
});

test('a fight’s check covers what is summoned, and what the party size adds to the boss', () => {
  const full = indexContent(
    contentWith(
      SPARRING,
      `monsters: [{ id: foe, name: Foe, hp: 9, ${looping('effects: [{ action: summon, minion: imp }]')} },
  { id: imp, name: Imp, hp: 1, minion: swarm, states: { nip: { damage: 1 } } }]
scenarios:
  - { id: lair, name: Lair, map: yard, monsters: [{ monster: foe }], party: [pupil], intended_heroes: 1, party_sizes: [{ heroes: 1, boss_stats: { evasion: 40 } }] }`,
    ),
  );
  const setup = planBattle(full, { scenario: 'lair', heroes: [full.heroes.get('pupil')] });
  const [boss, imp] = checkFight(full, setup);
  expect(boss.harmless.count).toBeGreaterThan(checkMonster(full, 'foe').harmless.count);
  expect(imp).toMatchObject({ id: 'imp', immune: { count: 0 }, harmless: { count: 0 } });
});

test('the checks name the abilities that they leave out', () => {
  const withMonsters = indexContent({
    ...FULL,
    monsters: cookbookContent.monsters,
    weapons: [],
    classes: FULL.classes.map((one) => ({
      ...one,
      actions: [],
      advanced: [],
      triggers: undefined,
      specialisations: [],
    })),
    actions: FULL.actions.filter(({ common }) => common),
  });
  const leftOut = (id, lookup = withMonsters) => checkMonster(lookup, id).leftOut;
  expect(leftOut('spore-mother')).toEqual([]);
  expect(leftOut('briar-beast')).toEqual(['its triggers (Thorns)']);
  expect(leftOut('hill-giant')).toEqual(['its arcs (flank and rear)']);
  expect(leftOut('drake')).toEqual(['its parts (Tail)', 'the formulas of its states (Tail Sweep)']);
  const weapons = cookbookContent.weapons.filter(({ id }) => id === 'war-axe');
  expect(leftOut('spore-mother', indexContent({ ...withMonsters.content, weapons }))).toEqual([
    'the heroes’ options, formulas, stacks and triggers (War Axe)',
  ]);
});
