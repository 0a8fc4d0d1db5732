import type { Refusal } from '#shared/kernel';

/** What a cell holds. Null is an empty cell. */
export type Cell = string | number | boolean | null;

/** A cell that a spreadsheet has turned into a date, an error or the like. */
export interface SpoiltCell {
  text: string;
  /** Completes "`TEXT` …". */
  fault: string;
}

/** One sheet of a file, before its cells have a meaning. */
export interface Sheet {
  /** Null for a CSV file. */
  name: string | null;
  /** Empty rows are kept, so that a row's index tells its number. */
  rows: (Cell | SpoiltCell)[][];
  /** The decimal mark that the file's form suggests. */
  decimal: '.' | ',';
}

export type OpenedSheets = Sheet[] | Refusal;

export const SHEET_FORMS = ['csv', 'xlsx'] as const;
export type SheetForm = (typeof SHEET_FORMS)[number];

/** Also true of the spreadsheets that are refused with advice. */
export function isSheetFile(name: string): boolean {
  return /\.(?:csv|tsv|xls[xmb]?|ods|numbers)$/i.test(name);
}

export function textOf(cell: Cell | SpoiltCell | undefined): string {
  return typeof cell === 'object' ? (cell?.text ?? '') : String(cell ?? '');
}

/** The names of the first, 27th and 28th columns are A, AA and AB. */
export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + ((column - 1) % 26));
  return column > 26 ? columnLetters(Math.floor((column - 1) / 26)) + letter : letter;
}

/** Titles and notes above the header may take this many rows. */
export const ROWS_ABOVE_HEADER = 50;

/** The index of the row that names the columns, or -1. It has a cell `id` or `name`. */
export function findHeader(rows: Sheet['rows']): number {
  const filled = rows
    .slice(0, ROWS_ABOVE_HEADER)
    .map((row) => row.map((cell) => textOf(cell).trim()).filter(Boolean));
  const namesItems = (row: string[]): boolean => row.some((text) => /^(?:id|name)$/i.test(text));
  const wide = filled.findIndex((row) => row.length > 1 && namesItems(row));
  return wide < 0 ? filled.findIndex(namesItems) : wide;
}
