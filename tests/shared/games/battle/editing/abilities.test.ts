import { expect, test } from 'vitest';
import { checkItems, withItems, withValueAt } from '#shared/content/editing';
import { isPaidReaction } from '#shared/games/battle';
import { followUp, hasFaultyFormula } from '#shared/games/battle/editing/abilities';
import { fieldOfDraft, roomFor } from '#shared/games/battle/editing/map';
import { battleModel } from '#shared/games/battle/editing/model';
import { removeState, renameState, sampleArea } from '#shared/games/battle/editing/monster';
import { playtestOf } from '#shared/games/battle/editing/playtest';
import { content, lookup } from '#tests/support/battle';
import { recipes } from '#tests/support/recipes';
import { drawn } from './map/drafts';

const itemOf = (id) => recipes.find((recipe) => recipe.id === id).items[0].value;
const drake = itemOf('drake');
const problemsOf = (value) => checkItems(battleModel, content, [{ kind: 'monsters', value }])[0];
const changed = (kind, item, path, value) =>
  followUp(kind, item, withValueAt(item, path, value), path);

test.each(recipes)(
  '$id is a sound draft once what it needs is saved, and has a playtest',
  ({ items }) => {
    const [first, ...needed] = items;
    expect(checkItems(battleModel, content, needed).flat()).toEqual([]);
    const library = withItems(content, needed);
    expect(checkItems(battleModel, library, [first]).flat()).toEqual([]);
    const trial = playtestOf(library, first);
    expect(checkItems(battleModel, library, trial.items).flat()).toEqual([]);
  },
);

test('a renamed part takes its formulas along, and a deleted one is reported in them', () => {
  const renamed = changed('monsters', drake, ['parts', 0, 'name'], 'Barbed tail');
  expect(renamed.states['tail-sweep'].if).toBe("not broken('barbed-tail')");
  expect(problemsOf(renamed)).toEqual([]);
  const without = changed('monsters', drake, ['parts', 0], undefined);
  expect(problemsOf(without)).toMatchObject([{ path: ['states', 'tail-sweep', 'if'] }]);
});

test('each new option has an id of its own', () => {
  const add = (axe) => changed('weapons', axe, ['options'], [...axe.options, { id: 'new' }]);
  const ids = add(add(itemOf('war-axe'))).options.map(({ id }) => id);
  expect(ids.slice(-2)).toEqual(['new-option', 'new-option-2']);
});

test('`else` and jumps follow a renamed state, and go with a deleted one', () => {
  const jump = { action: 'enter_state', state: 'bite', who: 'self' };
  const jumpy = { ...drake, triggers: [{ when: 'hit', effects: [jump, jump] }] };
  const { monster } = renameState(jumpy, 'bite', 'Maul');
  expect(monster.states['tail-sweep'].else).toBe('maul');
  expect(monster.triggers[0].effects.map(({ state }) => state)).toEqual(['maul', 'maul']);
  const left = removeState(jumpy, 'bite');
  expect(left.states['tail-sweep']).not.toHaveProperty('else');
  expect(left.triggers[0].effects).toEqual([]);
});

test("a state's `if` brings an `else`, and takes it away", () => {
  const path = ['states', 'bite', 'if'];
  const tested = changed('monsters', drake, path, 'rotation > 1');
  expect(tested.states.bite.else).toBe('tail-sweep');
  expect(changed('monsters', tested, path, undefined)).toEqual(drake);
});

test('a trigger that gains a cost becomes a paid reaction', () => {
  const ring = { id: 'ring', name: 'Ring', triggers: [{ when: 'attacked', effects: [] }] };
  const paid = changed('items', ring, ['triggers', 0, 'beads'], ['any']);
  expect(isPaidReaction(paid.triggers[0])).toBe(true);
  expect(changed('items', ring, ['triggers', 0, 'when'], 'hit').triggers[0].id).toBeUndefined();
});

test('a half-typed formula is found at any depth', () => {
  expect(hasFaultyFormula(drake)).toBe(false);
  expect(hasFaultyFormula(withValueAt(drake, ['states', 'bite', 'damage'], 'self.'))).toBe(true);
});

test('a large monster walks only where all of it fits', () => {
  const field = fieldOfDraft(lookup, drawn(['...#..', '......', '.#.#..']));
  const { place, tiles } = roomFor(field, 2, [0, 0]);
  expect(place).toEqual([0, 0]);
  expect(tiles.map((room) => room[0]).join('')).toBe(['wwwbcc', 'wwwncc', 'nbnbcc'].join(''));
});

test("the sample of a large monster's rear arc starts at its edge", () => {
  const reach = { range: 1, area: { shape: 'arc', arc: 'rear', size: 1 } } as const;
  const { tiles, monster } = sampleArea(lookup, reach, null, { size: 2, facing: 'south' });
  const struck = tiles
    .filter((tile) => tile.struck)
    .map(({ at }) => [at[0] - monster[0], at[1] - monster[1]]);
  expect(struck).toEqual([-1, 0, 1, 2].map((x) => [x, -1]));
});
