import { formulasIn, syntaxProblem, wordsOf, type Trigger } from '..';
import { valueAt, withValueAt, type Path } from '#shared/content/editing/data';
import { freeId, idFromName } from '#shared/content/editing/links';
import type { ItemValue } from '#shared/content/editing/model';

/** Every list and object in a value, itself included. */
export function holdersIn(value: unknown, path: Path = []): { path: Path; holder: object }[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.entries(value).flatMap(([key, member]) =>
    holdersIn(member, [...path, Array.isArray(value) ? Number(key) : key]),
  );
  return [{ path, holder: value }, ...inner];
}

function formulasWithin(value: unknown): { path: Path; text: string }[] {
  return holdersIn(value).flatMap(({ path, holder }) =>
    formulasIn(holder).map((found) => ({ ...found, path: [...path, ...found.path] })),
  );
}

/** Rules text cannot be made of a draft with a half-typed formula. */
export function hasFaultyFormula(value: unknown): boolean {
  return formulasWithin(value).some(({ text }) => syntaxProblem(text) !== null);
}

/** An id for a row of a list, which no other row has. */
function rowId(item: ItemValue, row: Path, name: string): string {
  const rows = valueAt(item, row.slice(0, -1)) as { id?: string }[];
  const others = rows.filter((_, index) => index !== row.at(-1));
  const stem = /[\p{L}\p{N}]/u.test(name) ? idFromName(name) : 'unnamed';
  return freeId(stem, (id) => id === 'pass' || others.some((other) => other.id === id));
}

/** The id of a part or an option follows its name, and `broken('…')` follows the id. */
function withIdFromName(item: ItemValue, row: Path, name: string): ItemValue {
  const [old, id] = [valueAt(item, [...row, 'id']), rowId(item, row, name)];
  const renamed = withValueAt(item, [...row, 'id'], id);
  if (row.at(-2) !== 'parts') return renamed;
  return formulasWithin(item).reduce((all, { path, text }) => {
    const mended = text.replace(/(broken\s*\(\s*['"‘“])([^'"’”]*)/gi, (whole, call, part) =>
      part === old ? call + id : whole,
    );
    return mended === text ? all : withValueAt(all, path, mended);
  }, renamed);
}

/** A trigger that gains a cost asks its hero first, for which it needs an id. */
function withReactionId(before: ItemValue, item: ItemValue, row: Path): ItemValue {
  const costs = (of: ItemValue): boolean => {
    const { beads, spends, or } = valueAt(of, row) as Trigger;
    return Boolean(beads?.length || spends || or?.length);
  };
  const { id, name = item.name } = valueAt(item, row) as Trigger;
  if (costs(before) || !costs(item) || id !== undefined) return item;
  return withValueAt(item, [...row, 'id'], rowId(item, row, name));
}

/** A state's `if` and `else` mean nothing apart, so they come and go together. */
function withElse(item: ItemValue, id: string): ItemValue {
  const at = (key: string): Path => ['states', id, key];
  if (valueAt(item, at('if')) === undefined) return withValueAt(item, at('else'), undefined);
  const other = Object.keys(valueAt(item, ['states']) as object).find((each) => each !== id);
  return withValueAt(item, at('else'), valueAt(item, at('else')) ?? other);
}

/** The item with whatever else must change now that the value at `path` has. */
export function followUp(kind: string, before: ItemValue, item: ItemValue, path: Path): ItemValue {
  const [key, list, row] = [path.at(-1), path.at(-3), path.slice(0, -1)];
  const value = valueAt(item, path);
  if (path[0] === 'states') {
    return path.length === 3 && key === 'if' ? withElse(item, String(path[1])) : item;
  }
  if ((key === 'parts' || key === 'options') && Array.isArray(value)) {
    const added = [...path, value.length - 1];
    if (valueAt(before, added) !== undefined) return item;
    return withValueAt(item, [...added, 'id'], rowId(item, added, `new ${key.slice(0, -1)}`));
  }
  if ((list === 'parts' || list === 'options') && key === 'name') {
    const name = typeof value === 'string' ? value.trim() : '';
    return name === '' || name === wordsOf(String(valueAt(item, [...row, 'id'])))
      ? item
      : withIdFromName(item, row, name);
  }
  if (list === 'triggers' && kind !== 'monsters' && valueAt(before, row) && valueAt(item, row)) {
    return withReactionId(before, item, row);
  }
  if (path.join() === 'goal,kind' && value === 'custom' && !valueAt(item, ['goal', 'win'])) {
    return withValueAt(item, ['goal', 'win'], 'boss.hp <= 0');
  }
  return item;
}
