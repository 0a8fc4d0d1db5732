import { itemsOf, listOf, titleOf, valueAt, type Path } from '../../../shared/editing';
import { shapeOf, type Schema } from '../../../shared/formats/schema-shape';
import type { EditorSession } from '../frame/session.svelte';
import { lookOf } from '../kinds';
import { keywordLabel } from './vocabulary';

export interface Option {
  value: string | number;
  label: string;
  icon?: string;
}

/** What may stand at a place: keywords, or the ids of other items. Null for free text. */
export function optionsAt(session: EditorSession, path: Path, schema: Schema): Option[] | null {
  const shape = shapeOf(schema);
  const key = String(path.findLast((step) => typeof step === 'string'));
  if (shape.kind === 'keyword') {
    return shape.values.map(String).map((value) => ({ value, label: keywordLabel(key, value) }));
  }
  if (shape.kind !== 'text') return null;
  if (key === 'effect') {
    const changes = listOf(valueAt(session.content, ['rules']), 'terrain_changes');
    return changes.map(({ id }) => ({ value: id, label: keywordLabel(key, id) }));
  }
  const kinds = session.model.kindsNamedAt(path, schema);
  if (kinds.length === 0) return null;
  const options = kinds.flatMap((kind) =>
    listOf(session.content, kind)
      .filter((item) => suits(key, item))
      .map((item): Option => {
        return { value: item.id, label: item.name, icon: titleOf(item).icon ?? lookOf(kind).icon };
      }),
  );
  options.sort((a, b) => a.label.localeCompare(b.label));
  if (key === 'minion') return minionsFirst(session, options);
  return key === 'immune' ? [{ value: 'push', label: 'Being pushed' }, ...options] : options;
}

/** A slot takes only its own kind of item, and nobody needs to be taught a common action. */
function suits(key: string, item: object): boolean {
  if (['shield', 'armor', 'accessory'].includes(key)) return valueAt(item, ['kind']) === key;
  return key !== 'actions' || valueAt(item, ['common']) !== true;
}

/** A boss can be summoned too, but that is seldom what is wanted. */
function minionsFirst(session: EditorSession, options: Option[]): Option[] {
  const minions = listOf(session.content, 'monsters').filter((one) => valueAt(one, ['minion']));
  const rank = ({ value }: Option): number => (minions.some(({ id }) => id === value) ? 0 : 1);
  return options.toSorted((a, b) => rank(a) - rank(b));
}

/** The icons and pictures that the content shows already, those of the open item's kind first. */
export function iconsInUse({ model, content, ref }: EditorSession): string[] {
  const values = [
    ...listOf(content, ref.kind),
    ...itemsOf(model, content).map(({ value }) => value),
  ];
  return values.flatMap((value) => titleOf(value).icon ?? []);
}
