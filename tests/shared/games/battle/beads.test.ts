import { expect, test } from 'vitest';
import { countBeads, planBattle, createBattle } from '#shared/games/battle';
import { SeededContext } from '#shared/kernel';
import { ana, build, play, refusal, testContent } from '#tests/support/situations';

const rows = ['aG'];

test('a hero owns three beads of each colour', () => {
  expect(play({ rows }).piles.ana.bag).toEqual({ red: 3, blue: 3, green: 3, white: 3 });
});

test.each([
  [2, {}, 2],
  [3, {}, 3],
  [5, {}, 3],
  [6, {}, 4],
  [6, { accessory: 'charm-of-focus' }, 5],
])('with Spirit %i and %o the opening hand is %i, drawn once', (spr, gear, size) => {
  const game = createBattle(testContent);
  const heroes = [build(gear, [8 - spr, 2, 2, spr])];
  const setup = planBattle(game.lookup, { scenario: 'stone-guardian', heroes });
  const context = new SeededContext(1, () => undefined);
  const state = game.start(setup, context);
  const [hero] = state.creatures;
  game.apply(state, hero.id, { type: 'action', action: 'wait' }, context);
  expect([countBeads(hero.hand), countBeads(hero.bag)]).toEqual([size, 12 - size]);
});

test('Rest draws 2 beads and costs 2', () => {
  const result = play({ rows, steps: [ana('rest')] });
  expect(result.ana).toMatchObject({ wheel: 2, hand: { length: 2 } });
  expect(countBeads(result.piles.ana.bag)).toBe(10);
});

test('Rest fills a hand to 5 at most, and may discard first', () => {
  const full = { rows, ana: { hand: ['red', 'red', 'red', 'blue'] } };
  expect(play({ ...full, steps: [ana('rest')] }).ana.hand).toHaveLength(5);
  const result = play({ ...full, steps: [ana('rest', null, { discard: ['red', 'red', 'red'] })] });
  expect(result.ana.hand).toHaveLength(3);
  expect(result.ana.hand).not.toContain('red');
});

test('only beads in the hand can be discarded, and only on a Rest', () => {
  const discard = (action, bead) =>
    refusal({ rows, ana: { hand: ['red'] }, steps: [ana(action, null, { discard: [bead] })] });
  expect(discard('rest', 'blue')).toMatch(/too few blue/);
  expect(discard('wait', 'red')).toMatch(/only when resting/);
});

test('a spent bead goes from the hand to the discard pile', () => {
  const result = play({
    rows,
    ana: { hand: ['red', 'red', 'white'] },
    steps: [ana('power-attack', 'golem')],
  });
  expect(result.ana.hand).toEqual(['red', 'white']);
  expect(result.piles.ana).toMatchObject({ discard: { red: 1, white: 0 }, bag: { red: 1 } });
});

test('an action is refused without all of its beads', () => {
  const spec = { rows, ana: { build: build({ weapon: 'knife' }), hand: ['red', 'green'] } };
  expect(refusal({ ...spec, steps: [ana('defensive-stance')] })).toMatch(/needs a blue bead/);
  expect(refusal({ ...spec, steps: [ana('jab', 'golem')] })).toMatch(/2 red beads.*holds 1/);
});

test('an empty bag is refilled from the discards, and the hand is never reshuffled', () => {
  const steps = [];
  const spec = { rows, ana: { hand: ['red', 'red', 'red'] }, steps };
  for (let rest = 0; rest < 5; rest++) {
    steps.push(ana('rest', null, { discard: play(spec).ana.hand.slice(3) }));
    const refills = play(spec).all('bag_refilled');
    expect(refills.filter(({ creature }) => creature === 'ana')).toHaveLength(rest < 4 ? 0 : 1);
  }
  const { bag, discard, hand } = play(spec).piles.ana;
  expect([bag, discard, hand].map(countBeads)).toEqual([7, 0, 5]);
  expect([bag.red, hand.red]).toEqual([0, 3]);
});

test('under the house rule, each turn begins by drawing 3', () => {
  const spec = { rows, house_rules: { draw_each_turn: true } };
  expect(play(spec).ana.hand).toHaveLength(3);
  expect(play({ ...spec, steps: [ana('wait')] }).ana.hand).toHaveLength(5);
  expect(play({ rows, steps: [ana('wait')] }).ana.hand).toEqual([]);
});
