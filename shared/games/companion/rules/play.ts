import type { Context, Seat } from '#shared/kernel';
import type { Position } from '../content-index';
import type { CompanionEvent } from '../events';
import type { CompanionInput, InputOf } from '../schema';
import type { Stage } from '../state';

export interface Play extends Position {
  context: Context<CompanionEvent>;
}

/** The seat that every device holds. It has no secrets. */
export const TABLE_SEAT = 'table';

/** The stages in which figures stand on the board. */
export const IN_PLAY: readonly Stage[] = ['room', 'initiative', 'turns'];
/** The stages in which characters have figures. */
export const IN_SCENARIO: readonly Stage[] = ['events', 'goals', ...IN_PLAY, 'summary'];
export const ANY_TIME: readonly Stage[] = ['party', 'scenario', ...IN_SCENARIO];

/** When one type of input is allowed, and what it does. */
export interface Rule<Input> {
  stages: readonly Stage[];
  /** Only a character's seat may send it, for that character. */
  personal?: true;
  /** Returns the reason for refusal, or null. The input's `figure` is known to exist. */
  check?(position: Position, input: Input, seat: Seat): string | null;
  apply(play: Play, input: Input, seat: Seat): void;
}

export type Rules<Types extends CompanionInput['type']> = { [Type in Types]: Rule<InputOf<Type>> };
