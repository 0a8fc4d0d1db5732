import { expect, test } from 'vitest';
import { countBeads } from '#shared/games/battle';
import { lookup } from '#tests/support/battle';
import { ana, build, play } from '#tests/support/situations';

// The numbers of these actions are tuned in data/, so each case shows only what the action is for.

const hurt = { hp: expect.toSatisfy((hp) => hp < 10) };
const eastOf = (x) => ({ at: [expect.toSatisfy((at) => at > x), 0] });
const wounded = { ben: { hp: 1, wheel: 5 } };

/** The action, the board, its aim, what follows, and more of the position. */
const CASES = [
  ['flurry', ['aG'], 'golem', { blows: [{ result: 'hit' }, { result: 'hit' }] }],
  ['cut-and-run', ['Ga....'], 'golem', { golem: hurt, ana: eastOf(1) }],
  ['headlong-rush', ['a....G'], 'golem', { ana: { at: [4, 0], hand: { length: 2 } } }],
  ['lunge', ['a..G'], 'golem', { golem: hurt, ana: { at: [2, 0] } }],
  ['hamstring', ['aG'], 'golem', { golem: { conditions: ['slowed'] } }],
  ['whirlwind', ['GaI'], null, { golem: hurt, imp: hurt }],
  ['sunder', ['aG'], 'golem', { golem: { ...hurt, conditions: ['exposed'] } }],
  ['skull-ringer', ['aG'], 'golem', { golem: { conditions: ['stunned'] } }],
  ['shockwave', ['aG...', '..I..'], [1, 0], { golem: { ...hurt, ...eastOf(1) }, imp: hurt }],
  [
    'shield-bash',
    ['aG'],
    'golem',
    { golem: { ...hurt, wheel: expect.toSatisfy((wheel) => wheel > 5) } },
    { golem: { wheel: 5 } },
  ],
  [
    'shield-wall',
    ['ab...cG'],
    null,
    { ana: { boons: ['bulwark'] }, ben: { boons: ['bulwark'] }, cy: { boons: [] } },
  ],
  ['drive-back', ['aG...'], 'golem', { golem: { ...eastOf(1), conditions: ['pinned'] } }],
  ['vault', ['aO.G'], [2, 0], { ana: { at: [2, 0], boons: ['focused'] } }],
  ['pinning-shot', ['a..G'], 'golem', { golem: { ...hurt, conditions: ['pinned'] } }],
  ['volley', ['a.G.I', '...b.'], [3, 0], { golem: hurt, imp: hurt, ben: { hp: 3 } }],
  ['piercing-bolt', ['a.G.I'], [2, 0], { golem: hurt, imp: hurt }],
  ['take-aim', ['aG'], null, { ana: { boons: ['focused'] } }],
  ['fireball', ['a.G.I'], [3, 0], { golem: { ...hurt, conditions: ['burning'] }, imp: hurt }],
  ['mending-light', ['a.b.G'], 'ben', { ben: { hp: expect.toSatisfy((hp) => hp > 1) } }, wounded],
  ['frost-ray', ['a.G'], 'golem', { golem: { ...hurt, conditions: ['slowed'] } }],
  ['unravel', ['a.G'], 'golem', { piles: { golem: { discard: expect.toSatisfy(countBeads) } } }],
  [
    'challenge',
    ['a.Gb'],
    null,
    { blows: [{ target: 'ana' }] },
    { golem: { does: { damage: 1, wheel_cost: 7 }, wheel: 1 }, ben: { wheel: 5 } },
  ],
  ['shoulder-charge', ['a..G..'], 'golem', { ana: { at: [2, 0] }, golem: eastOf(3) }],
  ['expose', ['a.G'], 'golem', { golem: { hp: 10, conditions: ['exposed'] } }],
  ['shadowstep', ['aG.'], [2, 0], { ana: { at: [2, 0], boons: ['elusive'] } }],
  ['gust', ['a.G..'], 'golem', { golem: { hp: 10, ...eastOf(2) } }],
  ['quicken', ['a.bG'], 'ben', { ben: { wheel: expect.toSatisfy((wheel) => wheel < 5) } }, wounded],
  [
    'cleanse',
    ['a.bG'],
    'ben',
    { ben: { conditions: [], boons: ['bulwark'] } },
    { ben: { wheel: 5, conditions: ['stunned', 'burning', 'slowed', 'poisoned'] } },
  ],
  ['smite', ['a.G'], 'golem', { golem: hurt }, { golem: { stats: { armor: 50, evasion: 50 } } }],
].map(([id, rows, aim, expected, more]) => ({ id, rows, aim, expected, more }));

const giving = (catalog, id) => catalog.all.find(({ actions }) => actions.includes(id))?.id;

test.each(CASES)('$id does its thing for its beads', ({ id, rows, aim, expected, more }) => {
  const { beads, wheel_cost } = lookup.actions.get(id);
  const gear = { weapon: giving(lookup.weapons, id) ?? 'club' };
  const hero = { build: build(gear, undefined, giving(lookup.classes, id)), hand: beads };
  const result = play({ rows, ana: hero, steps: [ana(id, aim)], ...more });
  expect(result).toMatchObject(expected);
  const paid = result.all('beads_discarded').filter((event) => event.paid);
  expect(paid.flatMap((event) => event.beads)).toEqual(beads);
  expect(result.ana.wheel).toBe(wheel_cost);
});

test('every shipped special action has a case here', () => {
  const special = [...lookup.weapons.all, ...lookup.classes.all].flatMap(({ actions }) => actions);
  expect(CASES.map(({ id }) => id).sort()).toEqual([...new Set(special)].sort());
});

test('a boon ends when it is spent by attacking, or by being attacked', () => {
  const boon = (id, spent_by, stats) => ({ id, name: id, boon: true, spent_by, stats });
  const { blows } = play({
    rows: ['aG'],
    pack: {
      conditions: [
        boon('keen', 'attacking', { power: 2 }),
        boon('wary', 'being_attacked', { guard: 2 }),
      ],
    },
    ana: { conditions: ['keen', 'wary'] },
    golem: { does: { damage: 1 } },
    steps: [ana('attack', 'golem'), ana('attack', 'golem')],
  });
  expect(blows).toMatchObject([{ power: 3 }, { guard: 2 }, { power: 1 }, { guard: 0 }]);
});
