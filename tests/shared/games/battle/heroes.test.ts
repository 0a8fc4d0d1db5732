import { describe, expect, test } from 'vitest';
import { buildSheet, checkBuild, indexContent, pointsLeft } from '#shared/games/battle';
import { ana, build, play, position, refusal, testContent } from '#tests/support/situations';

const lookup = indexContent(testContent);
const faultsOf = (hero) => checkBuild(lookup, hero).map(({ field }) => field);

describe('a build', () => {
  test('starts at 1 in each attribute with 8 points left, and spends all 12', () => {
    expect(pointsLeft(lookup, build({}, [1, 1, 1, 1]).attributes)).toBe(8);
    expect(faultsOf(build({}, [3, 3, 3, 3]))).toEqual([]);
    expect(checkBuild(lookup, build({}, [3, 3, 3, 2]))[0].reason).toMatch(/all 12.*1 left/);
    expect(checkBuild(lookup, build({}, [3, 3, 3, 4]))[0].reason).toMatch(/1 too many/);
  });

  test('holds each attribute to 1 to 6', () => {
    expect(faultsOf(build({}, [6, 4, 1, 1]))).toEqual([]);
    expect(faultsOf(build({}, [7, 4, 0, 1]))).toEqual(['attributes.str', 'attributes.mnd']);
  });

  test('has a name of 1 to 40 characters in any script', () => {
    const named = (name) => faultsOf({ ...build(), name });
    for (const letter of ['A', '勇', 'ع', '🧙🏽‍♀️', 'e\u0301']) {
      expect([1, 40, 41].map((count) => named(letter.repeat(count)))).toEqual([[], [], ['name']]);
    }
    expect(named('  ')).toEqual(['name']);
  });

  test('needs a known class and a weapon, and takes two consumables at most', () => {
    expect(faultsOf({ ...build(), class: 'bard' })).toEqual(['class']);
    expect(faultsOf(build({ weapon: undefined }))).toEqual(['gear.weapon']);
    expect(faultsOf(build({ backpack: ['antidote', 'antidote', 'sling'] }))).toEqual([]);
    expect(faultsOf(build({ backpack: Array(3).fill('antidote') }))).toEqual(['gear.backpack']);
  });

  test('that is illegal cannot start a battle, and neither can an empty party', () => {
    expect(() => play({ rows: ['aG'], ana: { build: build({}, [6, 6, 6, 6]) } })).toThrow(/many/);
    const { game, state } = position({ rows: ['aG'] });
    const monsters = [{ id: 'golem', monster: state.creatures[1].definition, at: [0, 0] }];
    const empty = { title: 'x', map: { name: 'x', rows: ['..'] }, heroes: [], monsters };
    expect(game.checkSetup(game.schemas.setup.parse(empty)).reason).toMatch(/at least one hero/);
  });
});

test.each([
  [1, 2, 0, 2],
  [2, 3, 1, 2],
  [3, 3, 1, 3],
  [4, 4, 2, 3],
  [5, 4, 2, 3],
  [6, 5, 3, 4],
])('a score of %i gives %i HP, a bonus of %i and %i beads', (score, maxHp, bonus, openingHand) => {
  const sheet = (scores) => buildSheet(lookup, build({}, scores));
  expect(sheet([1, 1, 1, score])).toMatchObject({ maxHp, openingHand, meleePower: 0 });
  expect(sheet([score, 1, 1, 1])).toMatchObject({ meleePower: bonus, agilityBonus: 0, maxHp: 2 });
  expect(sheet([1, score, 1, 1])).toMatchObject({
    agilityBonus: bonus,
    stats: { evasion: { total: score } },
  });
});

describe('a weapon', () => {
  const swing = (weapon, action, stats = {}) =>
    play({
      rows: ['aG'],
      ana: { build: build({ weapon }, [2, 5, 4, 1]), hand: ['red', 'red'] },
      golem: { stats },
      steps: [ana(action, 'golem')],
    });

  test.each([
    ['club', 'attack', 2 + 1],
    ['club', 'power-attack', 2 + 1 + 2],
    ['sling', 'attack', 2],
    ['sling', 'power-attack', 2 + 2],
    ['rod', 'attack', 2 + 2],
    ['rod', 'power-attack', 2 + 2],
  ])(
    'gains Strength in melee, and Mind once if magical or paid: %s %s',
    (weapon, action, power) => {
      expect(swing(weapon, action).blow).toMatchObject({ power, agility: 2 + 2 });
    },
  );

  test('crushes for 1 more when Power beats Defense by enough, in its own attack only', () => {
    expect(swing('pike', 'attack', { armor: 1 }).golem.hp).toBe(8);
    expect(swing('pike', 'attack', { armor: 2 }).golem.hp).toBe(9);
    expect(swing('pike', 'power-attack').golem.hp).toBe(8);
  });

  test("sets the Attack's range and cost", () => {
    const shot = (row) => ({
      rows: [row],
      ana: { build: build({ weapon: 'sling' }) },
      steps: [ana('attack', 'golem')],
    });
    expect(play(shot('a...G')).golem.hp).toBe(9);
    expect(refusal(shot('a....G'))).toMatch(/reaches 4/);
    expect(swing('pike', 'attack').ana.wheel).toBe(3);
  });

  test('gives its special actions to its bearer alone', () => {
    expect(swing('knife', 'jab')).toMatchObject({ golem: { hp: 9 }, ana: { hand: [] } });
    expect(() => swing('club', 'jab')).toThrow(/no weapon or class that gives Jab/);
  });

  test('when gone leaves an unarmed attack of Power 1 and Agility 1', () => {
    const result = play({
      rows: ['aG'],
      ana: { build: build({}, [1, 1, 4, 6]) },
      steps: [ana.handles('drop', 'club'), ana('attack', 'golem')],
    });
    expect(result.blow).toMatchObject({ power: 1, agility: 1, damage: 1 });
  });
});

test('a class gives its own actions and none of another', () => {
  for (const { id, actions } of lookup.classes.all) {
    const open = buildSheet(lookup, build({}, undefined, id)).actions;
    expect(open.filter(({ common }) => !common).map((action) => action.id)).toEqual(actions);
  }
});
