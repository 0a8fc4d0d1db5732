import { describe, expect, test } from 'vitest';
import * as rules from '#shared/games/battle';
import { SeededContext } from '#shared/kernel';
import { lookup } from '#tests/support/battle';
import { ana, monsterTurn, play, position } from '#tests/support/situations';

describe('the log', () => {
  const line = (attack, stats, under) =>
    monsterTurn({
      rows: ['aG'],
      under,
      ana: { stats },
      golem: { does: { damage: 1, power: 4, agility: 3, ...attack } },
    }).log.find((text) => text.startsWith('golem against ana: '));

  test.each([
    [{}, { evasion: 3 }, 'Agility 3 does not beat Evasion 3: dodged.'],
    [{}, { armor: 3, guard: 1 }, 'Power 4 does not beat Defense 4 (Armor 3 + Guard 1): guarded.'],
    [{}, { evasion: 2 }, 'Agility 3 beats Evasion 2. Power 4 beats Defense 0: a hit for 1.'],
    [{ modifiers: ['precise'] }, {}, 'Agility 5 (3 + Precise 2) beats Evasion 0.'],
    [
      { modifiers: ['heavy'] },
      { armor: 3, guard: 1 },
      'Defense 1 (Guard 1; Heavy ignores Armor 3)',
    ],
    [
      { modifiers: ['feint'] },
      { armor: 3, guard: 1 },
      'Defense 3 (Armor 3; Feint ignores Guard 1)',
    ],
    [{ crush: 4 }, {}, 'a crushing hit for 2.'],
    [{ power: undefined, agility: undefined }, {}, 'cannot be dodged. It cannot be guarded'],
  ])('shows the arithmetic of %j against %j', (attack, stats, text) => {
    expect(line(attack, stats)).toContain(text);
  });

  test('names what terrain adds', () => {
    const under = { ana: ['cover', 'obscuring'], golem: ['elevated'] };
    expect(line({ range: 2 }, { guard: 1 }, under)).toBe(
      'golem against ana: Agility 4 (3 + Elevated 1) beats Evasion 1 (0 + Obscured 1). ' +
        'Power 4 beats Defense 2 (Armor 0 + Guard 1 + Cover 1): a hit for 1.',
    );
  });

  test('tells a turn from the draw to the landing', () => {
    const golem = { does: { name: 'Bite', damage: 2, applies: ['slowed'], wheel_cost: 3 } };
    expect(monsterTurn({ rows: ['a.G'], golem, ana: { conditions: ['stance'] } }).log).toEqual([
      'Situation begins.',
      'golem draws red.',
      'golem: Bite.',
      'golem moves 1 tile to 1, 0.',
      'golem against ana: It cannot be dodged. It cannot be guarded: a hit for 2.',
      'ana takes 1 damage from Bite (2 less 1 prevented): 2 HP left.',
      'Defensive Stance ends for ana.',
      'ana gains Slowed.',
      'golem pays 3 and lands on segment 3.',
    ]);
  });
});

describe('rules text', () => {
  const textOf = (effects, more) =>
    rules
      .describeUsage(
        lookup,
        rules.actionSchema.parse({ id: 'x', name: 'X', wheel_cost: 1, effects, ...more }),
      )
      .join(' ');

  test.each([
    [[{ action: 'attack' }, { action: 'attack' }], 'Attack with your weapon, twice.'],
    [[{ action: 'attack', range: 1, push: 1 }], 'Attack an adjacent enemy. A hit pushes 1 tile.'],
    [[{ action: 'attack', damage: 2, area: 'cone 3' }], 'Attack: 2 damage, cone 3.'],
    [[{ action: 'move', distance: 2 }], 'Move up to 2 tiles.'],
    [[], 'Do nothing.'],
  ])('is made from the effects %j', (effects, text) => {
    expect(textOf(effects)).toBe(text);
  });

  test('explains a condition, without repeating a name that the action shares', () => {
    const effects = [{ action: 'apply', condition: 'stance', who: 'self' }];
    const rule = 'Takes 1 off the next damage, then ends.';
    expect(textOf(effects)).toBe(`Gain Defensive Stance. Defensive Stance: ${rule}`);
    expect(textOf(effects, { name: 'Defensive Stance' })).toBe(rule);
  });

  test('is whole sentences for everything that is shipped', () => {
    const moves = lookup.monsters.all.flatMap(({ phases }) =>
      phases.flatMap(({ states }) => [...states.values()]),
    );
    const texts = [
      [lookup.actions.all, rules.describeUsage],
      [lookup.weapons.all, rules.describeWeapon],
      [lookup.items.all, rules.describeItem],
      [lookup.conditions.all, rules.describeCondition],
      [lookup.terrain.all, rules.describeTerrain],
      [moves, rules.describeMove],
    ].flatMap(([items, describeOne]) => items.map((item) => describeOne(lookup, item).join(' ')));
    for (const text of texts) {
      expect(text).toMatch(/^\S.*\.$/);
      expect(text).not.toMatch(/undefined|null|NaN|\[object| {2}|\.\./);
    }
  });
});

test("a saved fight's line says who stands, or that the party gave up", () => {
  const { game, state } = position({ rows: ['abG'], golem: { hp: 4 } });
  expect(rules.describeStanding(state)).toBe('golem at 4 of 10 HP; ana and ben standing');
  game.apply(state, 'ben', { type: 'concede' }, new SeededContext(1, () => undefined));
  expect(rules.describeStanding(state)).toBe('golem at 4 of 10 HP; ana and ben gave up');
});

test('the tally counts damage, guards, beads and turns', () => {
  const { events } = play({
    rows: ['aG'],
    ana: { hand: ['red'], stats: { armor: 1 } },
    golem: { does: { damage: 1, power: 1 } },
    steps: [ana('power-attack', 'golem')],
  });
  expect(rules.tallyBattle(events).creatures).toMatchObject([
    { dealt: 2, taken: 0, guarded: 1, beadsSpent: 1, turns: 1 },
    { dealt: 0, taken: 2, draws: 1, turns: 1 },
  ]);
});
