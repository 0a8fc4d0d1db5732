import { valueAt } from '#shared/content/editing';
import type { Schema } from '#shared/content/reading/schema-shape';
import {
  columnsOf,
  keysUsed,
  partsOf,
  type Column,
  type Part,
  type Row,
} from '#shared/content/sheets/columns';

/**
 * Returns a function that gives a table's columns as its rows change. It reads only the changed
 * rows, and a column stays after its last cell is cleared.
 */
export function tableColumns(schema: Schema, part?: Part): (rows: Row[]) => Column[] {
  const root = part?.schema ?? schema;
  const hidden = part ? [] : ['id', ...partsOf(schema).map(({ key }) => key)];
  let [before, used] = [[] as Row[], new Set<string>()];
  let columns: Column[] | undefined;
  return (rows) => {
    const changed = rows.filter(({ item }, at) => item !== before[at]?.item);
    const values = changed.map(({ item, path }) => valueAt(item, path));
    const keys = new Set([...used, ...keysUsed(root, values)]);
    if (!columns || keys.size > used.size)
      columns = columnsOf(root, keys).filter(({ key }) => !hidden.includes(key));
    [before, used] = [rows, keys];
    return columns;
  };
}
