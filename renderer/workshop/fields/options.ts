import {
  itemsOf,
  kindsNamedBy,
  listOf,
  titleOf,
  withItems,
  type Path,
} from '#shared/content/editing';
import { shapeOf, type Schema } from '#shared/content/reading/schema-shape';
import type { EditorSession } from '../session/session.svelte';
import { lookOf } from '../kinds';
import type { Option } from '../session/form-style';
import { keyAt } from './schema-at';
import { keywordLabel } from './wording';

export type { Option };

/** The choices for a path: keywords, or the ids of other items. Null for free text. */
export function optionsAt(session: EditorSession, path: Path, schema: Schema): Option[] | null {
  const shape = shapeOf(schema);
  if (shape.kind !== 'keyword' && shape.kind !== 'text') return null;
  const usual =
    shape.kind === 'text'
      ? itemsNamedBy(session, schema)
      : shape.values.map((keyword): Option => {
          const value = typeof keyword === 'number' ? keyword : String(keyword);
          return { value, label: keywordLabel(session, keyAt(path), String(value)) };
        });
  return session.style.options ? session.style.options(session, path, usual) : usual;
}

function itemsNamedBy(session: EditorSession, schema: Schema): Option[] | null {
  const kinds = kindsNamedBy(schema).filter((kind) => kind in session.model.kinds);
  if (kinds.length === 0) return null;
  // An item may name itself before it is first saved, as a condition that cures itself does.
  const content = withItems(session.content, [{ kind: session.ref.kind, value: session.value }]);
  const options = kinds.flatMap((kind) =>
    listOf(content, kind).map((item): Option => {
      const icon = titleOf(item).icon ?? lookOf(session.style.kinds, kind).icon;
      return { value: item.id, label: item.name, icon };
    }),
  );
  return options.sort((a, b) => a.label.localeCompare(b.label));
}

/** The icons and pictures that the content shows already, those of the open item's kind first. */
export function iconsInUse({ model, content, ref }: EditorSession): string[] {
  const values = [
    ...listOf(content, ref.kind),
    ...itemsOf(model, content).map(({ value }) => value),
  ];
  return values.flatMap((value) => titleOf(value).icon ?? []);
}
