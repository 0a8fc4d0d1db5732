import {
  changedKeys,
  itemsOf,
  keyOf,
  keyText,
  parentIdOf,
  valueAt,
  withValueAt,
  type Item,
  type KeyChange,
} from '#shared/content/editing';
import type { Conversion } from '#shared/content';
import { counted } from '#shared/kernel';
import { toast } from '#renderer/ui';
import type { Workshop } from '../workshops';
import { TableEdits } from './edits.svelte';

export interface ItemChanges {
  item: Item;
  /** Null for a new item. */
  changes: KeyChange[] | null;
}

/** The items that spreadsheets add or change. */
export function changesIn(
  { pack, kept }: Conversion,
  { model }: Workshop,
  content: unknown,
): ItemChanges[] {
  const current = new Map(itemsOf(model, content).map((item) => [keyText(keyOf(item)), item]));
  const written = itemsOf(model, kept);
  return itemsOf(model, pack).flatMap((parsed, at) => {
    const before = current.get(keyText(keyOf(parsed)));
    const changes = before ? changedKeys(before.value, parsed.value) : null;
    const value = { ...parsed.value, extends: parentIdOf(written[at]?.value) ?? undefined };
    return changes?.length === 0 ? [] : { item: { ...parsed, value }, changes };
  });
}

/** Only the changed keys are laid over a saved item, so it keeps its parent and its unknown keys. */
export async function importChanges(workshop: Workshop, changed: ItemChanges[]): Promise<boolean> {
  const edits = TableEdits.of(workshop);
  const withChanges = ({ item, changes }: ItemChanges): Item => {
    let value = edits.find(keyOf(item));
    if (!value || !changes || parentIdOf(item.value)) return item;
    for (const [key = ''] of changes.map(({ key }) => key.split('.'))) {
      value = withValueAt(value, [key], valueAt(item.value, [key]));
    }
    return { ...item, value };
  };
  const isDone = await edits.save('the import', () => changed.map(withChanges));
  if (!isDone) return false;
  toast(`Imported ${counted(changed.length, 'item')}. Undo in the table takes it back.`, 'success');
  return true;
}
