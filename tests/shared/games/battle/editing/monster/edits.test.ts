import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkItems, isError, readSourceText, writeSource } from '#shared/content/editing';
import { recordEdit, redo, startHistory, undo } from '#shared/content/editing';
import { battleModel } from '#shared/games/battle/editing/model';
import * as edits from '#shared/games/battle/editing/monster';
import { lookup, content } from '#tests/support/battle';
import { aimed, edited, gesture, gestures, monsterOf, monsters, names } from './fixtures';
import { newt, original, phasesOf, playOf, SEEDED } from './fixtures';

const faultsOf = (value) => checkItems(battleModel, content, [{ kind: 'monsters', value }])[0];

test('any edits followed by as many undos give the original, and redos the result', () => {
  const property = fc.property(original, gestures, (start, all) => {
    const untouched = structuredClone(start);
    const done = all.reduce(
      (history, one) => recordEdit(history, one.kind, edited(history.present, one)),
      startHistory(start),
    );
    const result = structuredClone(done.present);
    const undone = all.reduce(undo, done);
    expect(undone.present).toEqual(untouched);
    expect(all.reduce(redo, undone).present).toEqual(result);
  });
  fc.assert(property, SEEDED);
});

test('no edits give a monster an error, and it comes back the same from its source', () => {
  const property = fc.property(monsters, (monster) => {
    expect(faultsOf(monster).filter(isError)).toEqual([]);
    const text = writeSource(battleModel, 'monsters', monster);
    const key = { kind: 'monsters', id: monster.id };
    expect(readSourceText(battleModel, content, key, text).value).toEqual(monster);
  });
  fc.assert(property, { ...SEEDED, numRuns: 50 });
});

test('renaming a state updates every reference, so each phase plays as before', () => {
  const property = fc.property(monsters, gesture, names, (before, one, name) => {
    const old = aimed(before, one).id;
    const { monster, id } = edits.renameState(before, old, name);
    expect(playOf(monster)).toEqual(playOf(before, (each) => (each === old ? id : each)));
    expect(Object.keys(monster.states)).toHaveLength(Object.keys(before.states).length);
    expect(edits.stateName(monster, id)).toBe(name.trim() || edits.stateName(before, old));
    expect(edits.stateOf(monster, id).position).toEqual(before.states[old].position);
  });
  fc.assert(property, SEEDED);
});

test('a name that its id spells is not written twice, and a taken id gets a number', () => {
  const plain = edits.renameState(newt, 'bite', 'Tail Whip');
  expect(plain.monster.states.tail_whip).not.toHaveProperty('name');
  expect(plain.monster.phases[1].transitions).toEqual({ tail_whip: { blue: 'boil' } });
  const clashing = edits.renameState(newt, 'bite', 'Boil');
  expect([clashing.id, clashing.monster.states.boil_2.name]).toEqual(['boil_2', 'Boil']);
});

test('a wired bead leads where it was dropped, and earlier phases play as before', () => {
  const property = fc.property(monsters, gesture, (start, one) => {
    const { phase, id, bead, to } = aimed(start, one);
    const before = edits.setMember(start, phase, id, true);
    const after = edits.connect(before, phase, id, bead, to);
    expect(phasesOf(after)[phase].states.get(id).transitions[bead]).toBe(to);
    expect(playOf(after).slice(0, phase)).toEqual(playOf(before).slice(0, phase));
  });
  fc.assert(property, SEEDED);
});

test('wiring is an override only where an earlier phase has the state and differs', () => {
  const overridesAfter = (...wire) => edits.connect(newt, 1, ...wire).phases[1].transitions;
  expect(overridesAfter('bask', 'red', 'boil').bask).toEqual({ red: 'boil' });
  expect(overridesAfter('boil', 'red', 'bask')).toEqual(newt.phases[1].transitions);
  expect(overridesAfter('bite', 'blue', 'bask')).toEqual({});
});

test('a new state joins its phase and no earlier one, and can become the start', () => {
  const property = fc.property(monsters, gesture, (before, one) => {
    const { phase, at } = aimed(before, one);
    const { monster, id } = edits.addState(before, phase, at);
    expect(phasesOf(monster)[phase].states.has(id)).toBe(true);
    expect(playOf(monster).slice(0, phase)).toEqual(playOf(before).slice(0, phase));
    expect(phasesOf(edits.setStart(monster, phase, id))[phase].startState).toBe(id);
  });
  fc.assert(property, SEEDED);
});

test('a duplicate loops to itself where the original did', () => {
  const { monster, id } = edits.duplicateState(newt, 0, 'bite', [5, 5]);
  expect(monster.states[id]).toMatchObject({ power: 4, transitions: { red: id, blue: 'bask' } });
});

test('a duplicate is named after the original, with the next number', () => {
  const named = edits.renameState(newt, 'bite', 'Newt’s bite');
  const twice = edits.duplicateState(named.monster, 0, named.id, [5, 5]);
  const { monster, id } = edits.duplicateState(twice.monster, 0, named.id, [9, 9]);
  expect(edits.stateName(monster, id)).toBe('Newt’s bite 3');
});

test('deleting the start state unwires its beads and starts elsewhere, but one state stays', () => {
  const monster = edits.removeState(newt, 'bask');
  expect(monster.start_state).toBe('bite');
  expect(monster.states.bite.transitions).toEqual({ red: 'bite' });
  expect(Object.keys(['bite', 'boil'].reduce(edits.removeState, monster).states)).toEqual(['boil']);
});

test('a new phase plays like the one before, and deleting it gives the monster back', () => {
  const plain = monsterOf({ states: newt.states });
  const phased = edits.addPhase(plain);
  expect(phased.phases.map(({ threshold }) => threshold)).toEqual([100, 50]);
  expect(playOf(phased)).toEqual([...playOf(plain), ...playOf(plain)]);
  expect(edits.removePhase(phased, 1)).toEqual(plain);
});

test('deleting a phase leaves the bags, states and stats of the others', () => {
  const outline = (monster) =>
    playOf(monster).map(({ moves, ...rest }) => ({ ...rest, ids: new Set(moves.keys()) }));
  const property = fc.property(monsters.map(edits.addPhase), gesture, (before, one) => {
    const { phase } = aimed(before, one);
    expect(outline(edits.removePhase(before, phase))).toEqual(outline(before).toSpliced(phase, 1));
  });
  fc.assert(property, SEEDED);
});

test('a later phase follows the bag before it again once the two are equal', () => {
  expect(edits.setBag(newt, 1, newt.beads).phases[1]).not.toHaveProperty('beads');
});

test('a state that stops attacking keeps nothing of the attack to be warned of', () => {
  const calm = edits.setAttacking(newt, 'bite', false);
  expect(phasesOf(calm)[0].states.get('bite').attack).toBeNull();
  expect(faultsOf(calm)).toEqual([]);
});

test.each(['swarm', 'elite', 'totem'])('a new %s minion has no problems', (rank) => {
  const minion = edits.blankMinion('tadpole', 'Tadpole', rank);
  expect([...faultsOf(minion), ...edits.adviseOnMonster(minion, lookup)]).toEqual([]);
});

test('advice names a state that no draw reaches and one that no draw leaves', () => {
  const stuck = edits.connect(edits.addState(newt, 0, [0, 0]).monster, 1, 'boil', 'red', 'boil');
  expect(edits.adviseOnMonster(newt, lookup)).toEqual([]);
  expect(edits.adviseOnMonster(stuck, lookup).map(({ path }) => path)).toEqual([
    ['states', 'new_state'],
    ['phases', 1, 'transitions', 'boil'],
  ]);
});
