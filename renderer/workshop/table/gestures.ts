import type { Column } from '#shared/content/sheets/columns';
import { readRows, writeRows } from '#shared/content/sheets/csv';
import { arithmeticOf, calculated } from '#shared/content/sheets/table-edits';
import { cellAt } from '#shared/content/sheets/cells';
import { FILE_LIMITS } from '#shared/content/limits';
import { fold } from '#shared/content/reading/spelling';
import { counted, refuse, type Refusal } from '#shared/kernel';
import type { CellEdit } from './edits.svelte';
import { cellLook, type Line } from './lines';

/** A rectangle of cells, in the order in which they are shown. */
export interface Block {
  lines: Line[];
  columns: Column[];
}

function eachCell(blocks: Block[], input: (column: Column, block: Block) => CellEdit['input']) {
  return blocks.flatMap((block) =>
    block.columns.flatMap((column) => {
      const given = input(column, block);
      return block.lines.map((row): CellEdit => ({ row, column, input: given }));
    }),
  );
}

/** What typing over the selection does, and a sentence that says so beforehand. */
export function typedOver(blocks: Block[], text: string): { edits: CellEdit[]; preview: string } {
  const work = arithmeticOf(text);
  const all = eachCell(blocks, () => text);
  const numbers = work
    ? all.filter(({ row, column }) => typeof cellAt(row, column) === 'number')
    : [];
  const [first] = numbers;
  if (!work || !first) {
    return { edits: all, preview: all.length > 1 ? `Sets ${counted(all.length, 'cell')}.` : '' };
  }
  const change = `${cellAt(first.row, first.column)} becomes ${calculated(first.row, first.column, work)}`;
  const more = numbers.length > 1 ? `, and ${numbers.length - 1} more change likewise` : '';
  const left = all.length - numbers.length;
  const skipped = left > 0 ? ` Left alone: ${counted(left, 'cell')} without a number.` : '';
  const edits = numbers.map((edit) => ({ ...edit, input: work }));
  return { edits, preview: `${change}${more}.${skipped}` };
}

export function filledDown(blocks: Block[]): CellEdit[] {
  return eachCell(blocks, (column, { lines }) => cellLook(lines[0]!, column).text);
}

export function copied({ lines, columns }: Block): string {
  const rows = lines.map((line) => columns.map((column) => cellAt(line, column)));
  return writeRows(rows, '\t').replace(/\r\n$/, '');
}

/** Rows under a header that begins with `id` go by their ids, and their empty cells do nothing. */
function pastedById([header = [], ...rows]: string[][], all: Block): CellEdit[] | Refusal {
  const columns = header.map((key) => all.columns.find((each) => fold(each.key) === fold(key)));
  const unknown = header.find((_, at) => at > 0 && !columns[at]);
  if (unknown !== undefined) return refuse(`The table has no column “${unknown}”.`);
  const byId = new Map(all.lines.map((line) => [line.id, line]));
  const filled = rows.filter((cells) => cells.some(Boolean));
  const stranger = filled.find(([id = '']) => !byId.has(id.trim()));
  if (stranger) return refuse(`The table has no row “${stranger[0]}”. Import a file to add items.`);
  return filled.flatMap((cells) =>
    cells.flatMap((input, at) => {
      const [row, column] = [byId.get(cells[0]!.trim())!, columns[at]];
      return column && input.trim() ? { row, column, input } : [];
    }),
  );
}

/** Cells from a spreadsheet begin at the selection's corner, and repeat if they tile it. */
export function pasted(text: string, selected: Block, all: Block): CellEdit[] | Refusal {
  const rows = readRows(text || '\n', '\t', FILE_LIMITS.sheetRows);
  if ('reason' in rows) return refuse(`In the pasted text, ${rows.reason}.`);
  if (rows.length > 1 && fold(rows[0]![0]!) === 'id') return pastedById(rows, all);
  const across = Math.max(...rows.map((cells) => cells.length));
  const span = <Each>(every: Each[], chosen: Each[], count: number): Each[] => {
    const start = every.indexOf(chosen[0]!);
    return chosen.length % count === 0 ? chosen : every.slice(start, start + count);
  };
  const lines = span(all.lines, selected.lines, rows.length);
  const columns = span(all.columns, selected.columns, across);
  if (lines.length < rows.length || columns.length < across) {
    return refuse(`${counted(rows.length, 'row')} of ${counted(across, 'cell')} do not fit here.`);
  }
  return lines.flatMap((row, y) =>
    columns.map((column, x) => ({ row, column, input: rows[y % rows.length]![x % across] ?? '' })),
  );
}
