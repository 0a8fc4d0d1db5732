import { expect, test } from 'vitest';
import { ana, build, monsterTurn, play } from '#tests/support/situations';
import { action, condition, harm, weapon } from './fixtures';

const pile = (more) => condition('pile', { stacks: 3, ...more });
const add = (stacks) => ({ action: 'apply', condition: 'pile', stacks });
const remove = (stacks) => ({ action: 'cure', conditions: ['pile'], stacks });

test.each([
  ['`apply` adds one', [add(), add()], { pile: 2 }],
  ['they stop at the most', [add(2), add(2)], { pile: 3 }],
  ['`cure` may remove some', [add(3), remove(2)], { pile: 1 }],
  ['`cure` removes all', [add(3), remove()], {}],
])('%s', (_, effects, stacks) => {
  const pack = { conditions: [pile()], actions: [action('use-it', effects)] };
  expect(play({ rows: ['aG'], pack, steps: [ana('use-it', 'golem')] }).golem.stacks).toEqual(
    stacks,
  );
});

test('stats, damage and wheel cost count once for each stack', () => {
  const pack = { conditions: [pile({ stats: { power: 2 }, damage: 1, wheel_cost: 1 })] };
  const result = play({
    rows: ['aG'],
    pack,
    ana: { hp: 9, conditions: ['pile', 'pile'] },
    steps: [ana('attack', 'golem')],
  });
  expect([result.blow.power, result.all('damaged')[0].amount, result.ana.wheel]).toEqual([5, 2, 4]);
});

test('applying refreshes the duration', () => {
  const pack = {
    conditions: [pile({ turns: 2 })],
    actions: [action('use-it', [add()], { wheel_cost: 3 })],
  };
  const { piles } = play({
    rows: ['aG'],
    pack,
    golem: { does: { wheel_cost: 7 }, conditions: ['pile'] },
    steps: [ana('use-it', 'golem'), ana('use-it', 'golem')],
  });
  expect(piles.golem.conditions).toMatchObject([{ stacks: 3, turns: 2 }]);
});

test('monsters and gear start with their conditions', () => {
  const pack = {
    conditions: [pile()],
    weapons: [weapon('gun', { starts_with: ['pile', 'pile'] })],
  };
  const result = play({
    rows: ['aG'],
    pack,
    ana: { build: build({ weapon: 'gun' }) },
    golem: { traits: { starts_with: ['pile'] } },
  });
  expect([result.ana.stacks, result.golem.stacks]).toEqual([{ pile: 2 }, { pile: 1 }]);
});

test.each([
  [1, 3],
  [-1, 7],
  [-9, 10],
  ['none', 10],
])('`takes: %s` changes damage of any kind', (takes, hp) => {
  const pack = {
    conditions: [condition('hide', { takes })],
    actions: [action('use-it', [harm(2), { action: 'attack', damage: 3 }])],
  };
  for (const golem of [{ conditions: ['hide'] }, { traits: { aura: { self: { takes } } } }]) {
    expect(play({ rows: ['aG'], pack, golem, steps: [ana('use-it', 'golem')] }).golem.hp).toBe(hp);
  }
});

test('`takes` applies before `prevents`, which is then not used up', () => {
  const pack = { conditions: [condition('hide', { takes: -1 })] };
  const result = monsterTurn({
    rows: ['aG'],
    pack,
    ana: { conditions: ['hide', 'stance'] },
    golem: { does: { damage: 1 } },
  });
  expect(result.ana).toMatchObject({ hp: 3, boons: ['stance'] });
});
