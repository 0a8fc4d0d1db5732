import { describe, expect, test } from 'vitest';
import {
  blankItem,
  checkItems,
  itemsOf,
  listOf,
  readSourceText,
  withNewIds,
  writeSource,
  keyOf,
  keyText,
  withItems,
} from '#shared/content/editing';
import { battleModel as model } from '#shared/games/battle/editing/model';
import { playtestOf } from '#shared/games/battle/editing/playtest';
import { buildSheet, CONTENT_KINDS, createBattle } from '#shared/games/battle';
import { content } from '#tests/support/battle';

const everything = itemsOf(model, content);
const blank = (kind, changes = {}) => {
  return {
    kind,
    value: { ...blankItem(model, kind, content, { id: 'novel', name: 'Novel' }), ...changes },
  };
};
const faultsOf = (item) => checkItems(model, content, [item])[0];

describe('problems', () => {
  test.each(CONTENT_KINDS)('what New makes of %s has none', (kind) => {
    expect(faultsOf(blank(kind))).toEqual([]);
  });

  test('each has the way to its place, and plain words', () => {
    expect(
      faultsOf(blank('weapons', { name: ' ', attack: { power: 1.5, range: 0 } })),
    ).toMatchObject([
      { path: ['name'], message: 'name is needed' },
      { path: ['attack', 'power'], message: 'power must be a whole number' },
      { path: ['attack', 'range'], message: 'range must be at least 1' },
    ]);
    expect(faultsOf(blank('classes', { actions: ['lunge', 'lungee'] }))).toMatchObject([
      { severity: 'error', path: ['actions', 1], message: expect.stringContaining('`lunge`') },
    ]);
  });

  test('a change that would break something else is an error of the changed item', () => {
    const hero = content.heroes.find(({ gear }) => gear.shield);
    const weapon = content.weapons.find(({ id }) => id === hero.gear.weapon);
    const items = [blank('maps'), { kind: 'weapons', value: { ...weapon, hands: 2 } }];
    const [ofMap, ofWeapon] = checkItems(model, content, items);
    expect(ofMap).toEqual([]);
    expect(ofWeapon.map(({ message }) => message).join()).toContain(
      `break the hero “${hero.name}”`,
    );
  });
});

test('every reference is known: all content still fits together when each id is changed', () => {
  const newIds = new Map(
    everything
      .filter(({ kind }) => model.kinds[kind])
      .map((item) => [keyText(keyOf(item)), `new-${item.value.id}`]),
  );
  const renamed = everything.map((item) => withNewIds(model, item, newIds));
  const empty = { ...content, ...Object.fromEntries(CONTENT_KINDS.map((kind) => [kind, []])) };
  const errors = model.inspect(renamed, withItems(empty, renamed)).flat();
  expect(errors.filter(({ severity }) => severity === 'error')).toEqual([]);
});

describe('the source tab', () => {
  const read = (kind, text) => readSourceText(model, content, { kind, id: 'novel' }, text);

  test('gives back every shipped item as it was', () => {
    for (const { kind, value } of everything) {
      const text = writeSource(model, kind, value);
      expect(readSourceText(model, content, { kind, id: value.id }, text).value).toEqual(value);
    }
  });

  test('keeps an unknown key, and forgives loose spelling', () => {
    const { value, problems } = read(
      'classes',
      'id: novel\nName: Novel\nactions: Shoulder Charge\nlore: old',
    );
    expect(value).toMatchObject({ name: 'Novel', actions: ['shoulder-charge'], lore: 'old' });
    expect(problems).toMatchObject([{ severity: 'warning', line: 4 }]);
  });

  test('refuses another id, on its line', () => {
    expect(read('classes', 'name: Novel\nid: other')).toMatchObject({
      value: null,
      problems: [{ line: 2 }],
    });
  });
});

describe('a test fight', () => {
  const staged = (item, choices) => {
    const trial = playtestOf(content, item, choices);
    const battle = createBattle(trial.content);
    expect(battle.checkSetup(trial.setup)).toBeNull();
    expect(
      checkItems(model, content, trial.items)
        .flat()
        .filter(({ severity }) => severity === 'error'),
    ).toEqual([]);
    const { build } = trial.setup.heroes[0];
    return { ...trial, build, sheet: buildSheet(battle.lookup, build) };
  };

  test('can be staged for every shipped item', () => {
    for (const item of everything) {
      expect(listOf(staged(item).content, item.kind).map(({ id }) => id)).toContain(item.value.id);
    }
  });

  test('puts gear on the first hero of any party, whatever their hands hold', () => {
    for (const { id } of content.heroes) {
      const scenario = blank('scenarios', { party: [id] });
      const worn = (item) => {
        const trial = playtestOf(withItems(content, [scenario]), item, {
          scenario: 'novel',
          heroes: 1,
        });
        expect(createBattle(trial.content).checkSetup(trial.setup)).toBeNull();
        return trial.setup.heroes[0].build.gear;
      };
      expect(worn(blank('weapons', { hands: 2 })).weapon).toBe('novel');
      expect(worn(blank('items', { kind: 'shield', effects: [] })).shield).toBe('novel');
      expect(worn(blank('items')).backpack).toEqual(['novel']);
    }
  });

  test('has the drafted item really in play', () => {
    const actionsOf = (item) => staged(item).sheet.actions;
    expect(actionsOf(blank('actions')).map(({ id }) => id)).toContain('novel');
    expect(staged(blank('classes')).build.class).toBe('novel');
    expect(staged(blank('heroes')).build.name).toBe('Novel');
    expect(staged(blank('conditions')).sheet.attack.applies).toEqual(['novel']);
    expect(
      actionsOf(blank('conditions', { boon: true })).flatMap(({ effects }) => effects),
    ).toContainEqual(expect.objectContaining({ condition: 'novel' }));
    expect(staged(blank('monsters', { hp: 77 }), { heroes: 3 }).setup.monsters).toMatchObject([
      { monster: 'novel', max_hp: 77 },
    ]);
    expect(staged(blank('monsters', { minion: 'elite' })).setup.monsters[1].monster).toBe('novel');
    expect(staged(blank('maps')).setup.map.rows).toEqual(blank('maps').value.rows);
    const { rows, legend } = staged(blank('terrain')).setup.map;
    expect([...rows.join('')].flatMap((symbol) => legend[symbol] ?? [])).toContain('novel');
  });
});
