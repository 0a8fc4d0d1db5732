import fc from 'fast-check';
import * as edits from '#shared/games/battle/editing/monster';
import { BEADS, compileMonster, identifiedMonsterSchema } from '#shared/games/battle';
import { lookup } from '#tests/support/battle';

export const SEEDED = { seed: 11, numRuns: 150 };

export const monsterOf = (rest) =>
  identifiedMonsterSchema.parse({ name: 'Newt', hp: 9, beads: { red: 2, blue: 1 }, ...rest });

export const phasesOf = (monster) => compileMonster(lookup.rules, monster).phases;

/** Two phases. The second has a state, a start, a bag and a transition of its own. */
export const newt = monsterOf({
  start_state: 'bask',
  states: {
    bask: { transitions: { red: 'bite', blue: 'bask' } },
    bite: { damage: 1, power: 4, transitions: { red: 'bite', blue: 'bask' } },
    boil: { damage: 2, transitions: { red: 'bite', blue: 'boil' } },
  },
  phases: [
    { threshold: 100, states: ['bask', 'bite'] },
    {
      threshold: 50,
      states: ['boil', 'bite', 'bask'],
      beads: { red: 1, blue: 3 },
      stats: { armor: 2 },
      transitions: { bite: { blue: 'boil' } },
    },
  ],
});

const AWKWARD = ['Bite', 'bask', 'constructor', '__proto__', '7', ' ', '?!', 'Дракон 竜'];
export const names = fc.oneof(
  fc.constantFrom(...AWKWARD, 'x'.repeat(120)),
  fc.string({ unit: 'grapheme', maxLength: 8 }),
);

const EDITS = {
  add: (monster, { phase, at }) => edits.addState(monster, phase, at).monster,
  duplicate: (monster, { phase, id, at }) => edits.duplicateState(monster, phase, id, at).monster,
  remove: (monster, { id }) => edits.removeState(monster, id),
  rename: (monster, { id, name }) => edits.renameState(monster, id, name).monster,
  move: (monster, { id, at }) => edits.placeStates(monster, new Map([[id, at]])),
  connect: (monster, { phase, id, bead, to }) => edits.connect(monster, phase, id, bead, to),
  restore: (monster, { phase, id, bead }) => edits.clearOverride(monster, phase, id, bead),
  start: (monster, { phase, id }) => edits.setStart(monster, phase, id),
  member: (monster, { phase, id, isOn }) => edits.setMember(monster, phase, id, isOn),
  attack: (monster, { id, isOn }) => edits.setAttacking(monster, id, isOn),
  react: (monster, { isOn }) => edits.setReaction(monster, isOn ? 'riposte' : undefined),
  bag: (monster, { phase, bead, count }) =>
    edits.setBag(monster, phase, { ...edits.bagOf(monster, phase), [bead]: count }),
  addPhase: (monster) => edits.addPhase(monster),
  removePhase: (monster, { phase }) => edits.removePhase(monster, phase),
};

export const gesture = fc.record({
  kind: fc.constantFrom(...Object.keys(EDITS)),
  picks: fc.tuple(fc.nat(99), fc.nat(99), fc.nat(99)),
  bead: fc.constantFrom(...BEADS),
  count: fc.integer({ min: 1, max: 3 }),
  at: fc.tuple(fc.integer({ min: -500, max: 500 }), fc.nat(500)),
  name: names,
  isOn: fc.boolean(),
});
export const gestures = fc.array(gesture, { maxLength: 25, size: 'max' });

/** The phase and the two states of this monster that a gesture points at. */
export function aimed(monster, { picks: [phase, id, to], ...rest }) {
  const ids = Object.keys(monster.states);
  const phases = Math.max(1, monster.phases.length);
  return { ...rest, phase: phase % phases, id: ids[id % ids.length], to: ids[to % ids.length] };
}

export const edited = (monster, one) => EDITS[one.kind](monster, aimed(monster, one));

const originals = [newt, ...lookup.content.monsters.filter(({ minion }) => !minion)];
export const original = fc.constantFrom(...originals).map((monster) => structuredClone(monster));

/** Whatever the editor can make of a boss. */
export const monsters = fc
  .tuple(original, gestures)
  .map(([start, all]) => all.reduce(edited, start));

/** How each phase plays, with every state's id passed through `label`. */
export function playOf(monster, label = (id) => id) {
  return phasesOf(monster).map(({ startState, states, beads, stats }) => ({
    start: label(startState),
    beads,
    stats,
    moves: new Map(
      [...states.values()].map(({ id, definition, transitions }) => [
        label(id),
        { damage: definition.damage, exits: BEADS.map((bead) => label(transitions[bead])) },
      ]),
    ),
  }));
}
