import { describe, expect, test } from 'vitest';
import { oddsOf, optionSwitches, previewInput } from '#shared/games/battle';
import { ana, build, play, position, refusal } from '#tests/support/situations';
import { action, condition, harm, weapon } from './fixtures';

const using = (effects, more, aim = 'golem') => ({
  pack: { actions: [action('use-it', effects, more)] },
  steps: [ana('use-it', aim)],
});

test.each([
  [{ who: 'everyone' }, ['ben', 'cy', 'golem', 'imp']],
  [{ who: 'everyone', within: 1 }, ['ben']],
  [{ who: 'everyone', within: 1, around: 'target' }, ['cy', 'golem']],
  [{ who: 'enemies', where: 'distance(self, each) > 3' }, ['imp']],
])('%j touches %j', (recipients, touched) => {
  const { all } = play({ rows: ['abcG.I'], ...using([harm(1, recipients)]) });
  expect(all('damaged').map(({ creature }) => creature)).toEqual(touched);
});

test('a long weapon has a least range, and is melee for every rule', () => {
  const pack = {
    weapons: [weapon('pole', { attack: { power: 1, range: 2, min_range: 2, melee: true } })],
  };
  const spec = {
    pack,
    ana: { build: build({ weapon: 'pole' }) },
    under: { golem: ['cover'] },
    steps: [ana('attack', 'golem')],
  };
  expect(refusal({ ...spec, rows: ['aG'] })).toContain('too close');
  expect(play({ ...spec, rows: ['a.G'] }).blow).toMatchObject({ power: 3, guard: 0 });
});

describe('options', () => {
  const options = [
    { id: 'heft', beads: ['red'], power_bonus: 2, wheel_cost: 1, modifiers: ['heavy'] },
    {
      id: 'keen',
      beads: ['any'],
      agility_bonus: 1,
      damage_bonus: 1,
      effects: [{ action: 'apply', condition: 'slowed' }],
    },
    { id: 'swift', wheel_cost: -5, spends: { aim: 2 }, or: [{ beads: ['green'] }] },
  ];
  const armed = (hand, conditions = []) => ({
    rows: ['aG'],
    pack: {
      weapons: [weapon('axe', { attack: { power: 1, agility: 1 }, options })],
      conditions: [condition('aim', { stacks: 3 })],
    },
    ana: { build: build({ weapon: 'axe' }), hand, conditions },
  });
  const attack = (ids, pay) => [ana('attack', 'golem', { options: ids, pay })];

  test('add up, in the preview as in play', () => {
    const spec = armed(['red', 'blue']);
    const result = play({ ...spec, steps: attack(['heft', 'keen']) });
    expect(result.blow).toMatchObject({ agility: 3, damage: 2, modifiers: ['heavy'] });
    expect(result.blow.power).toBeGreaterThanOrEqual(5);
    expect(result).toMatchObject({
      ana: { hand: [], wheel: 3 },
      golem: { conditions: ['slowed'] },
    });
    const { lookup, view } = position(spec);
    const input = { type: 'action', action: 'attack', target: 'golem', options: ['heft', 'keen'] };
    expect(result.events).toEqual(
      expect.arrayContaining(previewInput(lookup, view, 'ana', input).events),
    );
  });

  test('are refused if the hero cannot pay for them all', () => {
    expect(refusal({ ...armed(['red']), steps: attack(['heft', 'keen']) })).toContain('needs');
    const { lookup, view } = position(armed(['red']));
    const switches = optionSwitches(lookup, view, 'ana', {
      type: 'action',
      action: 'attack',
      options: ['heft'],
    });
    expect(switches.map(({ on, refusal: why }) => [on, why !== null])).toEqual([
      [true, false],
      [false, true],
      [false, true],
    ]);
  });

  test('of a weapon go with its plain Attack only', () => {
    expect(
      refusal({
        ...armed(['red', 'red']),
        steps: [ana('power-attack', 'golem', { options: ['heft'] })],
      }),
    ).toContain('no option');
  });

  test('take the bead that the player names for `any`', () => {
    const spec = armed(['red', 'blue']);
    expect(play({ ...spec, steps: attack(['keen'], ['blue']) }).ana.hand).toEqual(['red']);
    expect(refusal({ ...spec, steps: attack(['keen'], ['white']) })).toContain('cannot pay');
  });

  test('are paid in stacks or another way, and make no action free', () => {
    const spec = armed(['green'], ['aim', 'aim', 'aim']);
    expect(play({ ...spec, steps: attack(['swift']) }).ana).toMatchObject({
      stacks: { aim: 1 },
      hand: ['green'],
      wheel: 1,
    });
    expect(play({ ...spec, steps: attack(['swift'], ['green']) }).ana).toMatchObject({
      stacks: { aim: 3 },
      hand: [],
    });
    expect(play({ ...armed(['green']), steps: attack(['swift']) }).ana.hand).toEqual([]);
  });
});

describe('the effect', () => {
  const transitions = { red: 'one', blue: 'two' };
  const golem = {
    traits: {
      beads: { red: 4, blue: 4 },
      states: { one: { transitions }, two: { transitions: { red: 'two', blue: 'two' } } },
    },
  };

  test.each([1, 2, 3, 4])('`peek` shows the bead that is then drawn (seed %i)', (seed) => {
    const spec = { rows: ['aG'], seed, golem, ...using([{ action: 'peek' }, { action: 'peek' }]) };
    const {
      golem: { peeked },
      view,
    } = play(spec);
    expect(oddsOf(position(spec).lookup, view, view.creatures[1])).toMatchObject([
      { beads: [peeked], chance: 1 },
    ]);
    const later = play({ ...spec, steps: [...spec.steps, ana('wait')] });
    expect(later.golem).toMatchObject({ state: transitions[peeked], peeked: null });
    expect(later.piles.golem.bag[peeked]).toBe(3);
  });

  test('`give` takes a bead from the hero’s own', () => {
    const { piles } = play({
      rows: ['aG'],
      ...using([{ action: 'give', bead: 'red', who: 'self' }]),
    });
    expect([piles.ana.hand.red, piles.ana.bag.red]).toEqual([1, 2]);
  });

  test('`draw` with `keep` asks which, and discards the rest', () => {
    const spec = { rows: ['aG'], ...using([{ action: 'draw', count: 3, keep: 1 }]) };
    const {
      prompt,
      ana: { hand },
    } = play(spec);
    expect([prompt, hand.length]).toEqual(['keep', 3]);
    const keeping = (keep) => ({ ...spec, steps: [...spec.steps, { actor: 'ana', keep }] });
    expect(play(keeping([hand[2]])).ana.hand).toEqual([hand[2]]);
    expect(refusal(keeping(hand))).toContain('Keep 1');
  });

  test('`swap_places` changes both tiles, and their ground acts', () => {
    const result = play({
      rows: ['a.G'],
      under: { ana: ['damaging'] },
      ana: { hp: 9 },
      ...using([{ action: 'swap_places' }]),
    });
    expect(result).toMatchObject({ ana: { at: [2, 0] }, golem: { at: [0, 0], hp: 9 } });
  });

  test('`revive` brings back a fallen hero with that HP', () => {
    const spec = {
      rows: ['abG'],
      ...using([{ action: 'revive', hp: 2 }], { target: 'ally' }, 'ben'),
    };
    expect(refusal(spec)).toContain('fallen');
    const result = play({
      ...spec,
      monstersFirst: true,
      golem: { does: { damage: 3, wheel_cost: 7 } },
    });
    expect(result.ben).toMatchObject({ hp: 2, at: [1, 0], defeated: false });
  });

  test('`enter_state` changes the state without acting, and the next draw leads on from it', () => {
    const spec = {
      rows: ['aG'],
      golem: { ...golem, draws: ['red'] },
      ...using([{ action: 'enter_state', state: 'two', who: 'target' }]),
    };
    expect(play(spec)).toMatchObject({ golem: { state: 'two' }, order: ['ana'] });
    expect(play({ ...spec, steps: [...spec.steps, ana('wait')] }).golem.state).toBe('two');
  });
});
