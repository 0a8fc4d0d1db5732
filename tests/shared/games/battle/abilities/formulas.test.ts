import { describe, expect, test } from 'vitest';
import { forecast, formulaProblem, oddsOf } from '#shared/games/battle';
import { amountOf } from '#shared/games/battle/rules/formulas';
import { scopeOf } from '#shared/games/battle/rules/stats';
import { ana, ben, build, monsterTurn, play, position, refusal } from '#tests/support/situations';
import { action, condition, harm, weapon } from './fixtures';

describe('a formula', () => {
  const { lookup, state } = position({
    rows: ['ab..', '....', 'G..I'],
    under: { ana: ['cover'] },
    pack: {
      conditions: [condition('rage', { stacks: 5, stats: { armor: 1, will: 2 } })],
      extra_stats: [
        { id: 'will', name: 'Will' },
        { id: 'iron-gut', name: 'Gut' },
      ],
    },
    ana: {
      build: build(),
      hp: 3,
      hand: ['red', 'red'],
      conditions: ['rage', 'rage', 'slowed'],
      stats: { will: 1, 'iron-gut': 4 },
    },
    golem: { traits: { parts: [{ id: 'tail', hp: 1 }] } },
    imp: { monster: 'rat' },
  });
  const [self, , target] = state.creatures;

  test.each(
    Object.entries({
      '1 + 2 * 3': 7,
      '(1 + 2) * 3': 9,
      '7 / 2': 3,
      '-7 / 2': -4,
      '7 % 4': 3,
      '7 / 0': 0,
      '7 % 0': 0,
      'min(4, 2, 3) + max(1, 5)': 7,
      '1 < 2 and 2 <= 2 and 3 != 4': 1,
      '1 > 2 or 2 >= 3': 0,
      'not 1 > 2': 1,
      'not 0 and 0': 0,
      '1 or 0 and 0': 1,
      'not not 5': 1,
      '2 × 3 ≥ 6 AND !0': 1,
      'self.hp * 10 + self.max_hp': 34,
      'self.str': 4,
      'self.beads': 2,
      'self.armor': 2,
      'self.will': 5,
      'self.iron_gut': 4,
      'target.phase + boss.hp': 11,
      'target == boss': 1,
      'summoner.hp + attacker.hp + each.hp + distance(self, summoner)': 0,
      rotation: 1,
      'heroes()': 2,
      "heroes('cover')": 1,
      'distance(self, target)': 2,
      "count('rat')": 1,
      "stacks(self, 'rage')": 2,
      "stacks(self, 'slowed')": 1,
      "stacks(target, 'slowed')": 0,
      "on(self, 'cover') - on(target, 'cover')": 1,
      "broken('tail')": 0,
      "arc(self, target) == 'rear'": 1,
    }),
  )('%s is %i', (formula, value) => {
    expect(formulaProblem(lookup, formula)).toBeNull();
    expect(amountOf(formula, scopeOf(lookup, state, self, target), -99)).toBe(value);
  });
});

const using = (effects, more) => ({
  rows: ['aG'],
  pack: { actions: [action('use-it', effects, more)] },
});
const useIt = ana('use-it', 'golem');

test('an amount below 0 counts as 0, unless the key allows negatives', () => {
  const { golem } = play({
    ...using([harm('1 - 5'), { action: 'delay', ticks: '1 - 3' }]),
    steps: [useIt],
  });
  expect(golem).toMatchObject({ hp: 10, wheel: 5 });
});

test('`margin` and `attacker` are those of the attack in hand', () => {
  const effects = [{ action: 'attack', power: 5, damage: 'margin' }, harm('margin + attacker.hp')];
  const { all } = play({ ...using(effects), golem: { stats: { armor: 3 } }, steps: [useIt] });
  expect(all('damaged').map(({ amount }) => amount)).toEqual([2, 5]);
});

test('the deepest formula that content may have still takes a bonus', () => {
  const power = `${'('.repeat(32)}self.hp${')'.repeat(32)}`;
  const spec = { rows: ['aG'], ana: { attack: { power }, stats: { power: 1 } } };
  expect(play({ ...spec, steps: [ana('attack', 'golem')] }).blow.power).toBe(4);
});

describe('`if`', () => {
  test('on an effect is judged as its turn comes', () => {
    const effects = [harm(1, { if: 'target.hp < 10' }), harm(2), harm(4, { if: 'target.hp < 10' })];
    expect(play({ ...using(effects), steps: [useIt] }).golem.hp).toBe(4);
  });

  test('on an action or option refuses it, in words', () => {
    expect(refusal({ ...using([harm(1)], { if: 'target.hp <= 3' }), steps: [useIt] })).toBe(
      'use-it can be used only if the target has 3 or fewer HP.',
    );
    const options = [{ id: 'fury', if: 'self.hp < self.max_hp' }];
    expect(
      refusal({ ...using([harm(1)], { options }), steps: [{ ...useIt, options: ['fury'] }] }),
    ).toBe('Fury can be used only if you are wounded.');
  });

  describe('on a weapon', () => {
    const armed = (more, conditions = []) => ({
      rows: ['aG'],
      pack: { weapons: [weapon('gun', more)], conditions: [condition('shot', { stacks: 3 })] },
      ana: { build: build({ weapon: 'gun' }), hand: ['red'], conditions },
    });
    const dodging = {
      monstersFirst: true,
      golem: { does: { damage: 1, agility: 1 } },
      steps: [ana.reacts('riposte')],
    };

    test.each([{ if: "stacks(self, 'shot')" }, { spends: { shot: 1 } }])(
      '%j stops every attack',
      (gate) => {
        for (const id of ['attack', 'power-attack']) {
          expect(refusal({ ...armed(gate), steps: [ana(id, 'golem')] })).toContain('shot');
        }
        expect(refusal({ ...armed(gate), ...dodging })).toContain('shot');
      },
    );

    test('a Riposte spends its stacks and uses its formulas', () => {
      const gun = { spends: { shot: 1 }, attack: { damage: "stacks(self, 'shot')" } };
      const result = play({ ...armed(gun, ['shot', 'shot']), ...dodging });
      expect([result.golem.hp, result.ana.stacks]).toEqual([8, { shot: 1 }]);
    });
  });

  test('on an aura switches it off, `where` picks whom it touches, and `self` is its bearer', () => {
    const aura = {
      if: 'self.hp > 8',
      where: 'each.hp != 2',
      self: { armor: 1 },
      enemies: { power: 1 },
    };
    const steps = [
      ben('attack', 'golem'),
      ana('attack', 'golem'),
      ana('attack', 'golem'),
      ben('attack', 'golem'),
    ];
    const { blows } = play({
      rows: ['aGb'],
      ben: { hp: 2 },
      ana: { wheel: 1, attack: { damage: 2 } },
      golem: { traits: { aura } },
      steps: [steps[0], steps[1], steps[3], steps[2]],
    });
    expect(blows.map(({ power, armor }) => [power, armor])).toEqual([
      [1, 1],
      [2, 1],
      [1, 0],
      [1, 0],
    ]);
  });

  describe('on a state', () => {
    const transitions = { red: 'roar', blue: 'bite' };
    const states = {
      bite: { damage: 1, transitions },
      roar: { if: 'self.hp < 5', else: 'bite', transitions },
    };
    const golem = (hp) => ({
      hp,
      max_hp: 10,
      draws: ['red'],
      traits: { states, beads: { red: 3, blue: 1 } },
    });

    test.each([
      [10, 'bite', { bite: 1 }],
      [4, 'roar', { roar: 0.75, bite: 0.25 }],
    ])('at %i HP leads to %s, as the odds say', (hp, state, chances) => {
      expect(monsterTurn({ rows: ['aG'], golem: golem(hp) }).golem.state).toBe(state);
      const { lookup, view } = position({ rows: ['aG'], golem: golem(hp) });
      const odds = oddsOf(lookup, view, view.creatures[1]);
      expect(Object.fromEntries(odds.map(({ move, chance }) => [move.id, chance]))).toEqual(
        chances,
      );
      expect(forecast(lookup, view, 'golem')).toHaveLength(odds.length);
    });

    test('ends where each `else` leads on in a circle', () => {
      const circle = { one: { if: '0', else: 'two' }, two: { if: '0', else: 'one' } };
      expect(monsterTurn({ rows: ['aG'], golem: { traits: { states: circle } } }).golem.state).toBe(
        'two',
      );
    });
  });
});

describe('a custom goal', () => {
  test('is judged after each turn, and the boss’s fall does not end it', () => {
    const spec = { rows: ['aG'], golem: { hp: 1 }, goal: { kind: 'custom', win: 'rotation >= 2' } };
    expect(play({ ...spec, steps: [ana('attack', 'golem'), ana.waits(6)] }).outcome).toBeNull();
    expect(play({ ...spec, steps: [ana('attack', 'golem'), ana.waits(7)] }).outcome).toBe(
      'victory',
    );
  });

  test('is lost by its `lose`, and not won by a party that has fallen', () => {
    const goal = { kind: 'custom', win: "heroes('cover') == heroes()", lose: 'boss.hp < 10' };
    expect(play({ rows: ['aG'], goal, steps: [ana('attack', 'golem')] }).outcome).toBe('defeat');
    expect(monsterTurn({ rows: ['aG'], goal, golem: { does: { damage: 9 } } }).outcome).toBe(
      'defeat',
    );
  });
});

test('a monster on the heroes’ side fights for them, is fought, and is no target of theirs', () => {
  const imp = { does: { damage: 2 }, traits: { side: 'heroes' } };
  const spec = { rows: ['aIG'], imp, golem: { does: { damage: 1 } } };
  expect(monsterTurn(spec)).toMatchObject({ golem: { hp: 8 }, imp: { hp: 9 }, ana: { hp: 3 } });
  expect(refusal({ ...spec, steps: [ana('attack', 'imp')] })).toContain('not an enemy');
});

test('`goes_to` walks to a tile, at its speed', () => {
  const walk = (speed) =>
    monsterTurn({ rows: ['aG...'], golem: { does: { goes_to: [4, 0], speed } } });
  expect([walk(2).golem.at, walk(9).golem.at]).toEqual([
    [3, 0],
    [4, 0],
  ]);
});
