import type { Context } from '../../../kernel';
import type { KingdomsEvent } from '../events';
import { followEvent } from '../follow';
import type { Rulebook } from '../rulebook';
import type { Table } from '../state';

/** What a rule works with while an input is carried out. */
export interface Play {
  rules: Rulebook;
  table: Table;
  context: Context<KingdomsEvent>;
}

export function happen({ table, context }: Play, event: KingdomsEvent): void {
  followEvent(table, event);
  context.emit(event);
}
