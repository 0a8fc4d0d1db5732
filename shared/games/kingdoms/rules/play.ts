import type { Context } from '#shared/kernel';
import type { KingdomsEvent } from '../events';
import { followEvent } from '../follow';
import type { ContentIndex } from '../content-index';
import type { Table } from '../state';

/** What a rule works with while an input is carried out. */
export interface Play {
  rules: ContentIndex;
  table: Table;
  context: Context<KingdomsEvent>;
}

export function happen({ table, context }: Play, event: KingdomsEvent): void {
  followEvent(table, event);
  context.emit(event);
}
