import { didYouMean, fileError, listChoices, quote } from '../diagnostics';
import { valueAt } from '../editing/data';
import { idFromName } from '../editing/links';
import { FILE_LIMITS, TOO_MANY_ROWS } from '../limits';
import { listOf, type ItemValue } from '../packs/pack-format';
import type { GameSource, PackFile, PackOptions } from '../packs/pack-contents';
import type { NamedBytes } from '../files/named-bytes';
import { unreadable, type Source } from '../reading/source';
import {
  listEntry,
  nodeOf,
  type MapNode,
  type OffsetDiagnostic,
  type SourceNode,
} from '../reading/source-node';
import { fold, spellerOf } from '../reading/spelling';
import { cellAt, nodeOfCell } from './cells';
import { rowsOf, type Column } from './columns';
import { columnLetters, findHeader, textOf, type OpenedSheets, type Sheet } from './sheet';
import { columnFinder, kindsFitting, type SheetKind } from './sheet-kind';

/** An empty cell changes nothing, so removing a value takes this word. */
const REMOVED = '(none)';
const NO_HEADER = 'no row names the columns; the header needs a cell `id` or `name`';
/** A cell's offset is its row times this, plus its column. Both count from 1. */
const ROW_STRIDE = 2 ** 20;

function placerOf(file: string, { name }: Sheet): Source['place'] {
  return ({ severity, offset, message }) => {
    const [line, column] = [Math.floor(offset / ROW_STRIDE), offset % ROW_STRIDE];
    const cell = `cell ${columnLetters(column)}${line}`;
    const where = name === null ? cell : `sheet ${quote(name)}, ${cell}`;
    return { severity, file, line, column, message: `${where}: ${message}` };
  };
}

/** Sets a value deep inside a map, in place. Null removes it. */
function put(map: MapNode, [key, ...rest]: readonly string[], value: SourceNode | null): void {
  const index = map.entries.findIndex((entry) => entry.key === key);
  const old = map.entries[index]?.value;
  if (rest.length > 0 && old?.kind === 'map') return put(old, rest, value);
  if (!value) return void (index >= 0 && rest.length === 0 && map.entries.splice(index, 1));
  const { offset } = value;
  const inner: MapNode = { kind: 'map', offset, entries: [] };
  if (rest.length > 0) put(inner, rest, value);
  const entry = { key: key!, offset, value: rest.length > 0 ? inner : value };
  if (index < 0) map.entries.push(entry);
  else map.entries[index] = entry;
}

/** Lays the rows of one sheet over the current items. */
class RowReader {
  readonly diagnostics: OffsetDiagnostic[] = [];
  /** By id, in the order of the rows. */
  readonly items = new Map<string, MapNode>();
  private readonly current: Map<string, ItemValue>;
  private readonly byName: Map<string, ItemValue[]>;
  /** Ids such as `007`, by the number that a spreadsheet makes of them. */
  private readonly padded: Map<string, string>;
  private readonly spell: (id: string) => string;
  private readonly columns: (Column | undefined)[];
  private readonly rowsById = new Map<string, number>();

  constructor(
    private readonly sheet: Sheet,
    private readonly headers: string[],
    private readonly headerRow: number,
    private readonly what: SheetKind,
    current: readonly ItemValue[],
  ) {
    this.current = new Map(current.map((item) => [item.id, item]));
    this.byName = Map.groupBy(current, ({ name }) => fold(name));
    this.padded = new Map(current.map(({ id }) => [id.replace(/^0+(?=\d+$)/, ''), id]));
    this.spell = spellerOf(this.current.keys());
    this.columns = this.readHeader(current);
  }

  private report(row: number, column: number, message: string, isWarning = false): void {
    const severity = isWarning ? 'warning' : 'error';
    this.diagnostics.push({ severity, offset: offsetOf(row, column), message });
  }

  private indexOf(header: string | undefined): number {
    return this.headers.findIndex((each) => header !== undefined && fold(each) === fold(header));
  }

  private readHeader(current: readonly ItemValue[]): (Column | undefined)[] {
    const { part } = this.what;
    const rows = current.flatMap((item) => rowsOf(item, part));
    const values = rows.map(({ item, path }) => valueAt(item, path));
    const { keys, find } = columnFinder(this.what, values);
    const own = ['id', fold(part?.noun ?? 'extends')];
    const seen = new Set<string>();
    return this.headers.map((header, at) => {
      if (header === '') return undefined;
      const isOwn = own.includes(fold(header));
      const column = isOwn ? undefined : find(header);
      const key = isOwn ? fold(header) : column?.key;
      if (key === undefined) {
        const message = `unknown column ${quote(header)} has no effect${didYouMean(header, keys)}`;
        this.report(this.headerRow, at, message, true);
      } else if (seen.has(key)) {
        this.report(this.headerRow, at, `there is already a column ${quote(key)}`);
      } else seen.add(key);
      return column;
    });
  }

  /** A row without an id goes by its name. */
  private readId(row: number): string | null {
    const cells = this.sheet.rows[row]!;
    const at = this.indexOf('id');
    const [cell, given] = [cells[at], textOf(cells[at]).trim()];
    const fail = (message: string): null => (this.report(row, Math.max(at, 0), message), null);
    if (cell && typeof cell === 'object') return fail(`the id ${quote(given)} ${cell.fault}`);
    const whole = this.padded.get(given) ?? given;
    if (whole !== given && !this.current.has(given)) {
      return fail(
        `the id ${quote(given)} may be ${quote(whole)} without its zeros; type it as text`,
      );
    }
    if (given !== '') return this.spell(given);
    const name = this.what.part ? '' : textOf(cells[this.indexOf('name')]).trim();
    if (name === '') return fail('this row has no id');
    const [namesake, second] = this.byName.get(fold(name)) ?? [];
    if (second) return fail(`several items are called ${quote(name)}; give the id`);
    return namesake?.id ?? idFromName(name);
  }

  read(row: number): void {
    const cells = this.sheet.rows[row]!;
    const texts = cells.map((cell) => textOf(cell).trim());
    const isHeader = this.headers.every((header, at) => header === (texts[at] ?? ''));
    if (isHeader || texts.every((text) => text === '')) return;
    const stray = texts.findIndex((text, at) => text !== '' && at >= this.headers.length);
    if (stray >= 0) {
      const hint = this.sheet.name === null ? '; text with a separator needs quotation marks' : '';
      return this.report(row, stray, `${quote(texts[stray]!)} is under no header${hint}`);
    }
    const id = this.readId(row);
    if (id === null) return;

    const { part } = this.what;
    const idAt = Math.max(0, this.indexOf('id'));
    const entry = texts[this.indexOf(part?.noun)];
    if (part && !entry) return this.report(row, idAt, `this row names no ${part.noun}`);
    const names = part ? Object.keys(valueAt(this.current.get(id), [part.key]) ?? {}) : [];
    const path = part ? [part.key, spellerOf(names)(entry!)] : [];
    const label = [id, ...path].join('.');
    const earlier = this.rowsById.get(label);
    if (earlier !== undefined) {
      return this.report(row, idAt, `${quote(label)} is already in row ${earlier + 1}`);
    }
    this.rowsById.set(label, row);

    const item = this.current.get(id);
    const parent = (!part && texts[this.indexOf('extends')]) || undefined;
    const start = parent ? { id, extends: parent } : (item ?? { id });
    const node = this.items.get(id) ?? (nodeOf(start, offsetOf(row, idAt)) as MapNode);
    this.items.set(id, node);
    this.columns.forEach((column, at) => {
      const text = texts[at];
      if (!column || !text) return;
      if (item && !parent && text === textOf(cellAt({ item, path }, column)).trim()) return;
      const options = { offset: offsetOf(row, at), decimal: this.sheet.decimal };
      const value = text === REMOVED ? null : nodeOfCell(cells[at]!, column.schema, options);
      if (value && 'reason' in value) this.report(row, at, `${quote(column.key)}: ${value.reason}`);
      else put(node, [...path, ...column.path], value);
    });
  }
}

function offsetOf(row: number, column: number): number {
  return (row + 1) * ROW_STRIDE + column + 1;
}

function readSheet(file: string, sheet: Sheet, { formats, contentOf }: PackOptions): GameSource {
  const place = placerOf(file, sheet);
  const headerRow = findHeader(sheet.rows);
  const offset = offsetOf(Math.max(0, headerRow), 0);
  const fail = (message: string): GameSource => {
    const problems = [place({ severity: 'error', offset, message })];
    return { source: { file, root: null, problems, place } };
  };
  if (headerRow < 0) return fail(NO_HEADER);
  const isFilled = (cell: Sheet['rows'][0][0]): boolean => textOf(cell).trim() !== '';
  const lastRow = sheet.rows.findLastIndex((row) => row.some(isFilled));
  if (lastRow - headerRow > FILE_LIMITS.sheetRows) return fail(TOO_MANY_ROWS);
  const headers = sheet.rows[headerRow]!.map((cell) => textOf(cell).trim());
  headers.length = headers.findLastIndex(Boolean) + 1;
  const keyAt = ['id', 'name'].map((key) => headers.map(fold).indexOf(key)).find((at) => at >= 0)!;
  const parentAt = headers.map(fold).indexOf('extends');
  const ids = sheet.rows
    .slice(headerRow + 1)
    .map((row) => textOf(row[parentAt]) || textOf(row[keyAt]));

  const fitting = kindsFitting({ file, sheet: sheet.name, headers, ids }, formats, contentOf);
  const [what] = fitting;
  const rivals = fitting.filter(({ format }) => format === what?.format).map(({ kind }) => kind);
  if (!what || rivals.length > 1) {
    const holder = sheet.name === null ? 'file' : 'sheet';
    return fail(
      `these rows could be ${listChoices(rivals)}; give the ${holder} one of those names`,
    );
  }
  const { format, kind } = what;
  const reader = new RowReader(
    sheet,
    headers,
    headerRow,
    what,
    listOf(contentOf(format.game), kind),
  );
  for (let row = headerRow + 1; row <= lastRow; row++) reader.read(row);
  const entries = [listEntry(kind, [...reader.items.values()], offset)];
  const problems = reader.diagnostics.map(place);
  return { format, source: { file, root: { kind: 'map', offset, entries }, problems, place } };
}

function readSheets(file: string, sheets: OpenedSheets, context: PackOptions): GameSource[] {
  if ('reason' in sheets) return [{ source: unreadable(file, sheets.reason) }];
  const tables = sheets.filter(({ rows }) => findHeader(rows) >= 0);
  const filled = sheets.filter(({ rows }) => rows.some((row) => row.some(textOf)));
  if (filled.length === 0) return [{ source: unreadable(file, 'the file is empty') }];
  if (tables.length === 0) return filled.map((sheet) => readSheet(file, sheet, context));
  const read = tables.map((sheet) => readSheet(file, sheet, context));
  for (const { name } of filled.filter((sheet) => !tables.includes(sheet))) {
    const warning = fileError(file, `sheet ${quote(name ?? '')} is left out: ${NO_HEADER}`);
    read[0]!.source.problems.push({ ...warning, severity: 'warning' });
  }
  return read;
}

/** Each sheet reads as a pack of whole items: a row with a known id is that item, with its cells changed. */
export function asPackFile(file: NamedBytes, sheets: OpenedSheets): PackFile {
  return { ...file, sources: (options) => readSheets(file.name, sheets, options) };
}
