import { describe, expect, test } from 'vitest';
import { forecast, MOMENTS, previewInput } from '#shared/games/battle';
import { ana, ben, build, monsterTurn, play, position, refusal } from '#tests/support/situations';
import { action, condition, harm, weapon } from './fixtures';

const charm = (...triggers) => ({ conditions: [condition('charm', { triggers })] });
const charmed = { conditions: ['charm'] };
const on = (when, effects = [], more = {}) => ({ when, effects, ...more });
const everyMoment = Object.keys(MOMENTS).map((when) => on(when));
const fired = ({ all }) =>
  all('triggered').map(({ creature, when, other }) => [creature, when, other].join(' ').trim());
const names = ({ all }) => all('triggered').map(({ name }) => name);
const strike = ana('attack', 'golem');

describe('the moments', () => {
  const watching = {
    rows: ['aGI', 'b..'],
    pack: charm(...everyMoment),
    ben: { ...charmed, wheel: 1 },
    imp: charmed,
  };
  const ofAttack = (golem) =>
    fired(
      play({ ...watching, ana: charmed, golem: { ...charmed, ...golem }, steps: [strike] }),
    ).slice(5, -2);

  test('of a hit', () => {
    expect(ofAttack()).toEqual([
      'imp ally_attacked golem',
      'golem attacked ana',
      'ana enemy_damaged golem',
      'ben enemy_damaged golem',
      'golem damaged ana',
      'imp ally_damaged golem',
      'golem hit ana',
      'ana lands_hit golem',
      'ana attacks golem',
    ]);
  });

  test.each([
    ['guarded', { armor: 1 }],
    ['dodged', { evasion: 1 }],
  ])('of a blow that is %s', (result, stats) => {
    expect(ofAttack({ stats }).slice(2)).toEqual([`golem ${result} ana`, 'ana attacks golem']);
  });

  test('of a lethal blow, where the defeated fire only `defeated`', () => {
    const result = play({
      ...watching,
      ana: charmed,
      golem: { ...charmed, hp: 1 },
      steps: [strike],
    });
    expect(fired(result).slice(7)).toEqual([
      'ana enemy_damaged golem',
      'ana enemy_defeated golem',
      'ben enemy_damaged golem',
      'ben enemy_defeated golem',
      'golem defeated ana',
      'imp ally_damaged golem',
      'imp ally_defeated golem',
      'ana lands_hit golem',
      'ana attacks golem',
    ]);
  });

  test('of turns, a move that a hazard splits, a rest and the rotation', () => {
    const spec = { rows: ['a*.G'], pack: charm(...everyMoment), ana: { ...charmed, wheel: 5 } };
    const moments = fired(play({ ...spec, steps: [ana('move', [2, 0]), ana('rest')] }))
      .join()
      .replaceAll('ana ', '');
    expect(moments).toBe(
      'battle_start,turn_start,damaged,moved,turn_end,turn_start,rests,turn_end,rotation_end,turn_start',
    );
  });

  test('a new phase comes between `damaged` and `hit`, and has triggers of its own', () => {
    const phases = [100, 90].map((threshold) => ({
      threshold,
      name: `at ${threshold}`,
      triggers: [on('damaged'), on('hit')],
    }));
    const { events } = play({ rows: ['aG'], golem: { traits: { phases } }, steps: [strike] });
    const order = events.filter(({ type }) => type === 'triggered' || type === 'phase_entered');
    expect(order.map(({ when = 'phase', name }) => `${when} ${name}`)).toEqual([
      'damaged at 100',
      'phase at 90',
      'hit at 90',
    ]);
  });

  test('`hit` comes after the conditions and the push', () => {
    const triggers = [on('hit', [harm("distance(self, target) - stacks(self, 'slowed')")])];
    const attack = { push: 2, applies: ['slowed'] };
    expect(
      play({ rows: ['aG..'], ana: { attack }, golem: { traits: { triggers } }, steps: [strike] })
        .ana.hp,
    ).toBe(1);
  });

  test('the reaction to a dodge comes last', () => {
    const result = monsterTurn({
      rows: ['aG'],
      ana: { stats: { evasion: 1 } },
      golem: { does: { damage: 1, agility: 1 }, traits: { triggers: [on('attacks', [harm(1)])] } },
    });
    expect([result.prompt, result.ana.hp]).toEqual(['reaction', 2]);
  });
});

test('a trigger resolves before the next effect of what set it off', () => {
  const triggers = [on('damaged', [{ action: 'heal', amount: 1, who: 'self' }])];
  const pack = { actions: [action('use-it', [harm(1), harm(1)])] };
  const { outcome } = play({
    rows: ['aG'],
    pack,
    golem: { hp: 2, traits: { triggers } },
    steps: [ana('use-it', 'golem')],
  });
  expect(outcome).toBeNull();
});

test('several go in wheel order, and one bearer’s as its own, its gear’s, its conditions’', () => {
  const triggers = [on('battle_start')];
  const pack = {
    ...charm(...triggers),
    classes: [{ id: 'seer', name: 'seer', triggers }],
    weapons: [weapon('main', { triggers }), weapon('spare', { triggers })],
    items: [{ id: 'ring', name: 'ring', kind: 'accessory', triggers }],
  };
  const hero = build(
    { weapon: 'main', off_hand: 'spare', accessory: 'ring', backpack: ['ring'] },
    undefined,
    'seer',
  );
  const result = monsterTurn({
    rows: ['aG'],
    pack,
    ana: { ...charmed, build: hero },
    golem: { does: {}, traits: { triggers } },
  });
  // An off-hand weapon adds only its actions.
  expect(names(result)).toEqual(['golem', 'seer', 'main', 'ring', 'charm']);
});

test('a worn item gives its actions', () => {
  const pack = {
    items: [{ id: 'ring', name: 'ring', kind: 'accessory', actions: ['zap'] }],
    actions: [action('zap', [harm(1)], { common: false })],
  };
  const spec = (gear) => ({
    rows: ['aG'],
    pack,
    ana: { build: build(gear) },
    steps: [ana('zap', 'golem')],
  });
  expect(play(spec({ accessory: 'ring' })).golem.hp).toBe(9);
  expect(refusal(spec({ backpack: ['ring'] }))).toContain('zap');
});

test.each([
  [undefined, 10],
  ['turn', 5],
  ['rotation', 2],
  ['battle', 1],
])('`once: %s` fires %i times', (once, count) => {
  const pack = { actions: [action('twice', [harm(1), harm(1)], { wheel_cost: 2 })] };
  const golem = { hp: 20, traits: { triggers: [on('damaged', [], { once })] } };
  expect(
    fired(play({ rows: ['aG'], pack, golem, steps: Array(5).fill(ana('twice', 'golem')) })),
  ).toHaveLength(count);
});

test('two sets of thorns come to an end', () => {
  const result = play({
    rows: ['aG'],
    pack: charm(on('damaged', [harm(1)])),
    ana: charmed,
    golem: charmed,
    steps: [strike],
  });
  expect([result.ana.hp, result.golem.hp]).toEqual([2, 8]);
});

test('past 1,000 firings the rest are dropped, and the log says so', () => {
  const echo = on('damaged', [
    { action: 'heal', amount: 9, who: 'self' },
    harm(1, { who: 'self' }),
  ]);
  const result = play({
    rows: ['aG'],
    golem: { traits: { triggers: Array(8).fill(echo) } },
    steps: [strike],
  });
  expect([fired(result).length, result.next]).toEqual([1000, 'ana']);
  expect(result.log.filter((line) => line.includes('dropped'))).toHaveLength(1);
});

test('a flood of triggers that never fire is dropped too', () => {
  const triggers = Array(32).fill(on('ally_damaged', [], { if: 'self.hp < 0' }));
  const gnat = {
    id: 'gnat',
    name: 'Gnat',
    minion: 'swarm',
    hp: 9,
    states: { buzz: { speed: 0 } },
    triggers,
  };
  const pack = { monsters: [gnat], actions: [action('quake', [harm(1, { who: 'enemies' })])] };
  const swarm = on('battle_start', [{ action: 'summon', minion: 'gnat', count: 60 }]);
  const rows = ['aG'.padEnd(64, '.')];
  const { all, next } = play({
    rows,
    pack,
    golem: { traits: { triggers: [swarm] } },
    steps: [ana('quake', 'golem')],
  });
  expect([all('triggers_dropped').length, next]).toEqual([1, 'ana']);
});

describe('thorns', () => {
  const thorns = [on('hit', [harm(1)], { name: 'Thorns' })];

  test('are named in the log with their cause, and show in the preview', () => {
    const spec = { rows: ['aG'], golem: { traits: { triggers: thorns } } };
    expect(play({ ...spec, steps: [strike] }).log).toEqual(
      expect.arrayContaining([
        "golem's Thorns triggers (hit by ana).",
        'ana takes 1 damage from Thorns: 2 HP left.',
      ]),
    );
    const { lookup, view } = position(spec);
    const { events } = previewInput(lookup, view, 'ana', {
      type: 'action',
      action: 'attack',
      target: 'golem',
    });
    expect(events.findLast(({ type }) => type === 'damaged')).toMatchObject({
      creature: 'ana',
      cause: { name: 'Thorns' },
    });
  });

  test('show in a monster’s forecast', () => {
    const { lookup, view } = position({
      rows: ['aG'],
      pack: charm(...thorns),
      ana: charmed,
      golem: { does: { damage: 1 } },
    });
    expect(forecast(lookup, view, 'golem')[0].damage.map(({ creature }) => creature)).toEqual([
      'ana',
      'golem',
    ]);
  });
});

describe('a paid reaction', () => {
  const parry = on('attacked', [{ action: 'boost', stats: { guard: 1 } }], {
    id: 'parry',
    beads: ['blue'],
  });
  const attacked = (hand, steps = []) => ({
    ...{ rows: ['aG'], pack: charm(parry), monstersFirst: true, steps },
    ana: { ...charmed, hand },
    golem: { does: { damage: 1, power: 1, effects: [{ action: 'attack', power: 1 }] } },
  });

  test('is offered only to a hero who can pay, who may pass', () => {
    expect(play(attacked(['red']))).toMatchObject({ prompt: 'action', ana: { hp: 1 } });
    expect(play(attacked(['blue']))).toMatchObject({ prompt: 'reaction', ana: { hp: 3 } });
    expect(play(attacked(['blue'], [ana.reacts('pass')])).ana).toMatchObject({
      hp: 2,
      hand: ['blue'],
    });
    expect(refusal(attacked(['blue'], [ana.reacts('brace')]))).toContain('Parry');
  });

  test('boosts only the attack in hand', () => {
    const { blows } = play(attacked(['blue'], [ana.reacts('parry')]));
    expect(blows.map(({ result }) => result)).toEqual(['guarded', 'hit']);
  });

  test('intercepts once an attack, and the new target is the one attacked', () => {
    const stepIn = on('ally_attacked', [{ action: 'intercept' }], {
      id: 'step-in',
      beads: ['any'],
    });
    const guard = { ...charmed, hand: ['red'] };
    const result = monsterTurn({
      rows: ['bcaG'],
      pack: charm(stepIn, on('attacked')),
      ben: guard,
      cy: guard,
      ana: charmed,
      golem: { does: { damage: 1 } },
      steps: [ben.reacts('step-in')],
    });
    expect(result).toMatchObject({
      prompt: 'action',
      ana: { hp: 3 },
      ben: { hp: 2 },
      cy: { hand: ['red'] },
    });
    expect(fired(result)).toEqual(['ben ally_attacked ana', 'ben attacked golem']);
  });
});
