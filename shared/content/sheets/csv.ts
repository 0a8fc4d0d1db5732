import { parse } from 'csv-parse/browser/esm/sync';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { refuse, type Refusal } from '#shared/kernel';
import { FILE_LIMITS, TOO_MANY_ROWS } from '../limits';
import { findHeader, ROWS_ABOVE_HEADER, type Cell, type Sheet } from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];

/** Text that a spreadsheet would run as a formula, or turn into a number, a date or a truth. */
const FRAGILE = [
  /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/,
  /^[\s$€£(]*\.?\d[\d\s.,:/%)-]*(?:e[+-]?\d+|[ap]m)?$/i,
  /^(?:\d+[ /-]?)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?:(?<=\d.*)|[ /-]?\d+)$/i,
  /^(?:true|false)$/i,
];

/** Leading apostrophes do not count, so that text with one of its own comes back whole. */
function isFragile(text: string): boolean {
  const bare = text.replace(/^'+/, '').slice(0, 100);
  return FRAGILE.some((pattern) => pattern.test(bare));
}

/** An apostrophe keeps fragile text as text. `="007"` is how other programs do the same. */
function unguarded(text: string): string {
  if (text.startsWith("'") && isFragile(text)) return text.slice(1);
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
}

const guarded = (text: string): string => (isFragile(text) ? `'${text}` : text);

/** With tabs it is what a spreadsheet takes from the clipboard. */
export function writeRows(rows: readonly Cell[][], delimiter: ',' | '\t'): string {
  return stringify(rows as Cell[][], {
    delimiter,
    bom: delimiter === ',',
    record_delimiter: 'windows',
    quoted_match: delimiter === ',' ? /[;|\t\r\n]/ : /[\r\n]/,
    cast: { boolean: String, string: guarded },
  });
}

/** Stops after `most` rows. */
export function readRows(text: string, delimiter: string, most: number): string[][] | Refusal {
  try {
    const rows = parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      to: most,
    });
    return rows.map((row) => row.map(unguarded));
  } catch (error) {
    const { records = 0 } = error as { records?: number };
    return refuse(`row ${records + 1} opens a quotation mark that is never closed`);
  }
}

/** The delimiter is the one that splits the header into the most columns. */
export function readCsv(written: string): Sheet | Refusal {
  // Spreadsheets also save the empty rows that were once formatted.
  const lines = written.split('\n');
  lines.length = lines.findLastIndex((line) => /[^\s,;|]/.test(line)) + 1;
  const widths = DELIMITERS.map((delimiter) => {
    const top = lines.slice(0, ROWS_ABOVE_HEADER).map((line) => {
      return line.split(delimiter).map((cell) => cell.replaceAll('"', ''));
    });
    return top[findHeader(top)]?.length ?? 0;
  });
  const delimiter = DELIMITERS[widths.indexOf(Math.max(...widths))]!;
  const most = FILE_LIMITS.sheetRows + ROWS_ABOVE_HEADER + 1;
  const text = lines.join('\n');
  // Counting the line ends outside quotation marks is far quicker than parsing.
  if (lines.length > most && text.replace(/"[^"]*"/g, '').split('\n', most).length === most) {
    return refuse(TOO_MANY_ROWS);
  }
  const rows = readRows(text, delimiter, most);
  if ('reason' in rows) return rows;
  if (rows.length === most) return refuse(TOO_MANY_ROWS);
  return { name: null, rows, decimal: delimiter === ';' ? ',' : '.' };
}
