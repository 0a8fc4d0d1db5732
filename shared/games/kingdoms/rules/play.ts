import type { Context } from '#shared/kernel';
import type { KingdomsEvent } from '../events';
import { followEvent } from '../follow';
import type { ContentIndex } from '../content-index';
import type { KingdomsState } from '../state';

/** What the rules need while applying an input. */
export interface Play {
  rules: ContentIndex;
  state: KingdomsState;
  context: Context<KingdomsEvent>;
}

export function record({ state, context }: Play, event: KingdomsEvent): void {
  followEvent(state, event);
  context.emit(event);
}
