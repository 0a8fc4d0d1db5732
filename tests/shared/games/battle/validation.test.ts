import { expect, test } from 'vitest';
import { inspectPack, mergePacks, packSchema } from '#shared/games/battle';
import { content } from '#tests/support/battle';
import { play } from '#tests/support/situations';

function findingsOf(written) {
  const pack = packSchema.parse(written);
  return inspectPack(pack, mergePacks([content, pack])).map(
    ({ severity, path, message }) => `${severity} ${path.slice(2).join('.')} ${message}`,
  );
}

const idle = { transitions: { red: 'idle' } };
const monster = (more) => ({
  monsters: [{ name: 'Ogre', hp: 5, beads: { red: 1 }, states: { idle }, ...more }],
});
const state = (more) => monster({ states: { idle: { ...idle, ...more } } });
const action = (more) => ({ actions: [{ id: 'x', name: 'X', wheel_cost: 1, ...more }] });
const map = (more) => ({
  maps: [
    { id: 'x', name: 'X', rows: ['..'], hero_spawns: [[0, 0]], monster_spawns: [[1, 0]], ...more },
  ],
});
const phases = (...more) => monster({ phases: [{ threshold: 100 }, ...more] });

test('the fixtures of these tests are sound', () => {
  expect([monster(), action(), map(), phases({ threshold: 50 })].flatMap(findingsOf)).toEqual([]);
});

test.each([
  [
    'an unknown state',
    state({ transitions: { red: 'idel' } }),
    /^error states.idle.transitions.red Ogre: no state `idel`; did you mean `idle`/,
  ],
  ['a state named like a built-in', state({ transitions: { red: 'constructor' } }), /no state/],
  ['an unknown start', monster({ start_state: 'nap' }), /^error start_state .*`nap`/],
  ['an empty bag', monster({ beads: {} }), /^error beads .*empty/],
  ['a boss without a bag', monster({ beads: undefined }), /^error .*needs `beads`/],
  ['too many beads', monster({ beads: { red: 200, blue: 1 } }), /^error beads .*limit is 200/],
  ['no HP', monster({ hp: undefined }), /^error .*needs `hp`/],
  ['a colour without a transition', monster({ beads: { red: 1, blue: 1 } }), /^warning .*for blue/],
  ['Power without damage', state({ power: 2 }), /^warning states.idle .*no `damage`/],
  ['a cost that would lap', state({ wheel_cost: 8 }), /^warning .*1 to 7/],
  ['an unknown condition', state({ damage: 1, applies: ['burnin'] }), /^error .*`burning`/],
  ['an unknown immunity', monster({ immune: ['fear'] }), /^error immune.0/],
  ['thresholds out of order', phases({ threshold: 100 }), /^error phases.1.threshold/],
  ['a late first phase', monster({ phases: [{ threshold: 90 }] }), /^error phases.0.threshold/],
  [
    'a phase with an unknown state',
    phases({ threshold: 5, states: ['rage'] }),
    /states.0 .*`rage`/,
  ],
  [
    'an unknown minion',
    phases({ threshold: 5, on_enter: [{ action: 'summon', minion: 'wisp' }] }),
    /^error phases.1.on_enter.0.minion .*no minion `wisp`/,
  ],
  ['an attack on nothing', action({ effects: [{ action: 'attack' }] }), /needs `target: enemy`/],
  ['a destination without a move', action({ target: 'destination' }), /needs a `move`/],
  ['a heal for nobody', action({ effects: [{ action: 'heal', amount: 1 }] }), /no creature/],
  ['ragged rows', map({ rows: ['..', '.'] }), /^error rows.1 .*has 1 tiles/],
  ['a symbol without a legend', map({ rows: ['..?'] }), /`\?` at \[2, 0\]/],
  ['an unknown trap', map({ legend: { t: [{ id: 'trap', effect: 'stn' }] } }), /mean `stun`/],
  ['a spawn in a pit', map({ rows: ['.O'], legend: { O: ['pit'] } }), /spawns.0 .*a pit/],
  ['a map too wide', map({ rows: ['.'.repeat(257)] }), /limit is 256/],
])('content with %s is told where and why', (_fault, pack, finding) => {
  expect(findingsOf(pack)).toContainEqual(expect.stringMatching(finding));
});

test.each([
  ['a negative HP', monster({ hp: -1 })],
  ['an unknown area', state({ area: 'square 2' })],
  ['an unknown effect', state({ effects: [{ action: 'explode' }] })],
  ['a weapon with three hands', { weapons: [{ ...content.weapons[0], hands: 3 }] }],
  ['an item of no kind', { items: [{ id: 'x', name: 'X', kind: 'hat' }] }],
  ['terrain that costs nothing', { terrain: [{ ...content.terrain[0], cost: 0 }] }],
])('the schema refuses %s', (_fault, pack) => {
  expect(packSchema.safeParse(pack).success).toBe(false);
});

test.each([
  ['two creatures on a tile', { golem: { at: [0, 0] } }, /stands on that tile/],
  ['a creature in a wall', { under: { ana: ['impassable'] } }, /it is impassable/],
  ['a fourth red bead', { ana: { hand: Array(4).fill('red') } }, /owns only 3 red/],
  ['a draw that the bag lacks', { golem: { draws: ['blue'] } }, /holds none/],
  ['a ninth segment', { ana: { wheel: 8 } }, /0 to 7/],
  ['HP above the maximum', { ana: { hp: 4, max_hp: 3 } }, /above max_hp/],
])('a position with %s is refused', (_fault, spec, reason) => {
  expect(() => play({ rows: ['aG'], ...spec })).toThrow(reason);
});
