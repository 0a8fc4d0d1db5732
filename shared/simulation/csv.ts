import { stringify } from 'csv-stringify/browser/esm/sync';

export type Cell = string | number | null;

/** Spreadsheets run text that begins so as a formula, in full-width forms too. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
const DECIMALS = 6;

/** CSV that a spreadsheet opens as UTF-8, and in which text stays text. */
export function writeCsv(rows: readonly (readonly Cell[])[]): string {
  return stringify(rows as Cell[][], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
    cast: {
      number: (value) => String(Number(value.toFixed(DECIMALS))),
      // The library's own escape misses a formula after spaces, and spoils negative numbers.
      string: (text) => (FORMULA.test(text) ? `'${text}` : text),
    },
  });
}
