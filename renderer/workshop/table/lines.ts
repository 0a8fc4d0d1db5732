import { isError, sameData, startsWith, valueAt, type ItemValue } from '#shared/content/editing';
import type { Diagnostic } from '#shared/content/diagnostics';
import { cellAt } from '#shared/content/sheets/cells';
import type { Column, Row } from '#shared/content/sheets/columns';
import { textOf } from '#shared/content/sheets/sheet';
import { withQuotes } from '#renderer/ui';
import type { Unsaved } from './edits.svelte';

/** A row of the table, with all that decides how it looks. */
export interface Line extends Row {
  /** The item's id, and the entry's name if it has one. */
  id: string;
  parent: ItemValue | undefined;
  unsaved: Unsaved | undefined;
  /** Those of the saved item, once it has been checked. */
  diagnostics: Diagnostic[] | undefined;
}

/** A table's rows. Only those that are looked at become lines. */
export interface Lines {
  rows: readonly Row[];
  lineOf(row: Row): Line;
}

export interface CellLook {
  text: string;
  state?: 'error' | 'warning' | 'unsaved' | 'inherited';
  note?: string;
}

export function idOf({ item, path: [, entry] }: Row): string {
  if (entry === undefined) return item.id;
  return `${item.id} · ${typeof entry === 'number' ? entry + 1 : entry}`;
}

export function isSameRow(a: Row, b: Row): boolean {
  return (a.item === b.item || a.item.id === b.item.id) && a.path[1] === b.path[1];
}

export function looksAlike(a: Line, b: Line): boolean {
  const isSameItem = a.item === b.item && a.parent === b.parent;
  return isSameItem && a.unsaved === b.unsaved && a.diagnostics === b.diagnostics;
}

function marked(text: string, diagnostics: Diagnostic[]): CellLook {
  const note = withQuotes(diagnostics.map(({ message }) => message).join('\n'));
  return { text, note, state: diagnostics.some(isError) ? 'error' : 'warning' };
}

export function cellLook(line: Line, column: Column): CellLook {
  const path = [...line.path, ...column.path];
  const typed = line.unsaved?.cells.get(path.join('.'));
  const text = typed?.text ?? textOf(cellAt(line, column));
  const { diagnostics = [] } = line.unsaved ?? line;
  const own = diagnostics.filter((each) => startsWith(each.path, path));
  if (own.length > 0) return marked(text, own);
  if (typed) {
    const cells = [...line.unsaved!.cells.values()];
    const isPlaced = diagnostics.every((each) =>
      cells.some((cell) => startsWith(each.path, cell.path)),
    );
    return { ...marked(text, diagnostics), state: isPlaced ? 'unsaved' : 'error' };
  }
  const isInherited = line.parent && sameData(valueAt(line.item, path), valueAt(line.parent, path));
  if (!isInherited || text === '') return { text };
  return { text, state: 'inherited', note: `Inherited from ${line.parent!.name}.` };
}

/** The row's first cell gathers its problems, also those whose cell is out of view. */
export function headLook(line: Line): CellLook {
  const { diagnostics = [] } = line.unsaved ?? line;
  const own = diagnostics.filter(({ path }) => line.unsaved ?? startsWith(path, line.path));
  return own.length > 0 ? marked(line.id, own) : { text: line.id };
}
