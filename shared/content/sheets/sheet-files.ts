// The libraries are large: import this module with `import()`, or from a worker.
import { readXlsx, writeXlsx, type Sheet as Worksheet } from 'hucre/xlsx';
import { messageOf, refuse } from '#shared/kernel';
import { decodeAs, encodeText } from '../files/bytes';
import { decodeText } from '../files/encoding';
import type { NamedBytes } from '../files/named-bytes';
import { isZip, readZip } from '../files/zip';
import { describeOversize, FILE_LIMITS, TOO_MANY_ROWS } from '../limits';
import { readCsv, writeRows } from './csv';
import {
  ROWS_ABOVE_HEADER,
  textOf,
  type Cell,
  type OpenedSheets,
  type Sheet,
  type SheetForm,
} from './sheet';

const OTHER_FORM = 'this kind of spreadsheet cannot be read; save it as .xlsx or .csv';
const LONGEST_EXCEL_CELL = 32_767;
const MOST_ROWS = FILE_LIMITS.sheetRows + ROWS_ABOVE_HEADER;

export async function openSheets({ name, bytes }: NamedBytes): Promise<OpenedSheets> {
  if (bytes.length > FILE_LIMITS.contentBytes) {
    return refuse(describeOversize(bytes.length, FILE_LIMITS.contentBytes));
  }
  if (/\.(?:xlsb?|ods|numbers)$/i.test(name)) return refuse(OTHER_FORM);
  if (isZip(bytes)) return openWorkbook(bytes);
  const decoded = decodeText(bytes, 'a .csv file or an .xlsx file without a password');
  const sheet = 'reason' in decoded ? decoded : readCsv(decoded.text);
  return 'reason' in sheet ? sheet : [sheet];
}

async function openWorkbook(bytes: Uint8Array): Promise<OpenedSheets> {
  // The library trusts the sizes that a zip states, and parses a sheet before it counts the rows.
  const zip = readZip(bytes, () => true);
  if ('reason' in zip) return zip;
  if (!zip.files.some(({ name }) => /workbook\d*\.xml$/i.test(name))) return refuse(OTHER_FORM);
  const worksheets = zip.files.filter(({ name }) => /worksheets\/[^/]+\.xml$/i.test(name));
  if (worksheets.some((file) => lastFilledRow(decodeAs('utf-8', file.bytes)) > MOST_ROWS)) {
    return refuse(TOO_MANY_ROWS);
  }
  try {
    const { sheets } = await readXlsx(bytes, { readStyles: true, maxRows: MOST_ROWS });
    return sheets
      .filter(({ hidden, veryHidden }) => !hidden && !veryHidden)
      .map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet), decimal: '.' }));
  } catch (error) {
    return refuse(`the workbook cannot be read; save it again (${messageOf(error)})`);
  }
}

function lastFilledRow(xml: string): number {
  const lastValue = Math.max(...['v>', 'is>'].map((end) => xml.lastIndexOf(`</${end}`)));
  const row = xml.lastIndexOf('<row ', lastValue);
  return Number(/\br="(\d+)"/.exec(xml.slice(row, row + 200))?.[1] ?? 0);
}

function rowsOf({ rows, cells }: Worksheet): Sheet['rows'] {
  return rows.map((values, row) =>
    values.map((value, column) => {
      const { type, formula, style } = cells?.get(`${row},${column}`) ?? {};
      if (value && typeof value === 'object') {
        const fault = 'is a date; format the column as text, and type the value again';
        return { text: value.toJSON()?.slice(0, 10) ?? '', fault };
      }
      if (type === 'error' || (formula !== undefined && /^#[A-Z/0]+[!?]?$/.test(String(value)))) {
        return { text: String(value), fault: 'is the error of a formula' };
      }
      if (formula && value === null) {
        const fault = 'is a formula without a result; open the file in a spreadsheet and save it';
        return { text: `=${formula}`, fault };
      }
      if (typeof value !== 'number') return value;
      // A spreadsheet shows 15 digits, so 50 × 1.1 is 55 there.
      const shown = (number: number): number => Number(number.toPrecision(15));
      return style?.numFmt?.endsWith('%') ? `${shown(value * 100)}%` : shown(value);
    }),
  );
}

/** A value that is too long is left out, which is safe: an empty cell changes nothing on import. */
function forExcel(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  // In a workbook `_x0041_` stands for `A`, and the library does not escape it.
  return cell.length > LONGEST_EXCEL_CELL ? null : cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}

/** The first row is the header. */
export async function writeSheet(
  form: SheetForm,
  name: string,
  rows: readonly Cell[][],
): Promise<Uint8Array> {
  if (form === 'csv') return encodeText(writeRows(rows, ','));
  const [header = [], ...body] = rows;
  const columns = header.map((_, column) => {
    const width = rows.reduce((most, row) => Math.max(most, textOf(row[column]).length), 6);
    // The text format keeps `007` and `1-2` as they are typed.
    const isText = body.some((row) => typeof row[column] === 'string');
    return { width: Math.min(width, 40) + 2, numFmt: isText ? '@' : undefined };
  });
  const fitting = rows.map((row) => row.map(forExcel));
  const bold = { style: { font: { bold: true } } };
  const cells = new Map(header.map((value, column) => [`0,${column}`, { ...bold, value }]));
  const freezePane = { rows: 1, columns: 1 };
  return writeXlsx({ sheets: [{ name, columns, rows: fitting, cells, freezePane }] });
}
