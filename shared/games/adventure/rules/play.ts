import type { Context } from '#shared/kernel';
import type { StoryIndex } from '../content/story-index';
import type { AdventureEvent, Who } from '../events';
import type { Gate } from '../schema';
import type { AdventureState, Creature } from '../state';

/** A state with its content, for read-only queries. */
export interface Position {
  lookup: StoryIndex;
  state: AdventureState;
}

/** A position with a context, for rules that change the state. */
export interface Play extends Position {
  context: Context<AdventureEvent>;
}

export const D20 = 20;

export function who({ id, name }: Who): Who {
  return { id, name };
}

export function isStanding({ hp }: Creature): boolean {
  return hp > 0;
}

export function isOpen({ flags }: AdventureState, gate: Gate): boolean {
  const isSet = (flag: string): boolean => flags.includes(flag);
  return gate.if.every(isSet) && !gate.unless.some(isSet);
}
