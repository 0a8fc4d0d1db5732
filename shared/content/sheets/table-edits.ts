import { z } from 'zod';
import { refuse, type Refusal } from '#shared/kernel';
import { valueAt } from '../editing/data';
import { Conformer } from '../reading/conform';
import { STAND_INS } from '../reading/schema-shape';
import { cellAt, isWhole, nodeOfCell } from './cells';
import type { Column, Row } from './columns';
import { textOf } from './sheet';

const ARITHMETIC = /^([+*×x/]=?|[-−]=|[-−](?=.*%))\s*(\d+(?:[.,]\d{1,2}|\.\d+)?|\.\d+)\s*(%?)$/;

/**
 * What `+10%`, `-10%`, `+5`, `-=5`, `*2` or `/2` does to a number. Null for any other text: a plain
 * `-5` is the number itself.
 */
export function arithmeticOf(text: string): ((old: number) => number) | null {
  const [, [operator] = [], digits = '', percent] = ARITHMETIC.exec(text.trim()) ?? [];
  if (!operator) return null;
  const amount = Number(digits.replace(',', '.')) / (percent ? 100 : 1);
  if (operator === '/') return amount === 0 ? null : (old) => old / amount;
  if ('*×x'.includes(operator)) return (old) => old * amount;
  const step = operator === '+' ? amount : -amount;
  return (old) => old + (percent ? old * step : step);
}

/** The cell's new text, rounded if the column holds whole numbers. Null if it holds no number. */
export function calculated(row: Row, column: Column, work: (old: number) => number): string | null {
  const old = valueAt(row.item, [...row.path, ...column.path]);
  if (typeof old !== 'number') return null;
  const exact = Number(work(old).toFixed(6));
  return String(isWhole(column.schema) ? Math.sign(exact) * Math.round(Math.abs(exact)) : exact);
}

/** The value that typed text means in a column. Empty text removes the value. */
export function readTyped(text: string, { key, schema }: Column): { value: unknown } | Refusal {
  if (text.trim() === '') return { value: undefined };
  const value = nodeOfCell(text, schema, { offset: 0, decimal: '.' });
  if ('reason' in value) return value;
  const root = { kind: 'map' as const, offset: 0, entries: [{ key, offset: 0, value }] };
  const conformer = new Conformer(root, STAND_INS[0]);
  const data = conformer.read(root, z.object({ [key]: schema }), []);
  const error = conformer.diagnostics.find(({ severity }) => severity === 'error');
  return error ? refuse(error.message) : { value: valueAt(data, [key]) };
}

const COMPARISON = /([\w.]+)\s*(<=|>=|!=|[<>=])\s*(\S+)/g;

/** Words must all be in a row. `price > 100` and `family = heavy` compare one column. */
export function rowFilter(query: string, columns: readonly Column[]): (row: Row) => boolean {
  const tests: ((row: Row) => boolean)[] = [];
  const rest = query.toLowerCase().replace(COMPARISON, (whole, name, sign: string, wanted) => {
    const column =
      columns.find(({ key }) => key === name) ?? columns.find(({ path }) => path.at(-1) === name);
    if (!column) return whole;
    tests.push((row) => {
      const cell = cellAt(row, column);
      const isNumber = typeof cell === 'number';
      const order = isNumber
        ? cell - Number(wanted)
        : textOf(cell).toLowerCase() === wanted
          ? 0
          : NaN;
      if (sign === '!=') return order !== 0;
      return sign.includes(order === 0 ? '=' : order < 0 ? '<' : order > 0 ? '>' : '!');
    });
    return '';
  });
  const words = rest.split(/\s+/).filter(Boolean);
  if (words.length > 0) {
    tests.push((row) => {
      const cells = columns.map(({ path }) => valueAt(row.item, [...row.path, ...path]));
      const plain = cells.flat().filter((cell) => typeof cell !== 'object');
      const text = [row.item.id, row.item.name, row.path[1], ...plain].join(' ').toLowerCase();
      return words.every((word) => text.includes(word));
    });
  }
  return (row) => tests.every((test) => test(row));
}
