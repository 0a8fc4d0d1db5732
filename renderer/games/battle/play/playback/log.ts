import {
  cloneState,
  describeEvent,
  followEvent,
  type BattleEvent,
  type BattleView,
  type ContentIndex,
  type LogLine as Sentence,
} from '#shared/games/battle';

export type LogLine = Sentence & {
  /** The index of its event in the battle. */
  index: number;
  /** It is the first line of a turn. */
  opensTurn: boolean;
};

/** A position, and the log that led to it. */
export interface BattleLog {
  view: BattleView;
  log: LogLine[];
  /** How many events have been applied. */
  length: number;
  /** The current turn has no log line yet. */
  freshTurn: boolean;
}

export function emptyLogAt(view: BattleView): BattleLog {
  return { view, log: [], length: 0, freshTurn: false };
}

/** Applies the events to a copy of `before`. */
export function extendLog(
  lookup: ContentIndex,
  before: BattleLog,
  events: readonly BattleEvent[],
): BattleLog {
  const view = cloneState(before.view);
  const log = [...before.log];
  let { length, freshTurn } = before;
  for (const event of events) {
    freshTurn ||= event.type === 'turn_started';
    const line = describeEvent(lookup, view, event);
    if (line) {
      log.push({ ...line, index: length, opensTurn: freshTurn });
      freshTurn = false;
    }
    followEvent(view, event);
    length += 1;
  }
  return { view, log, length, freshTurn };
}

/** Builds the log from a battle's first event. With no events, it is empty and starts at `now`. */
export function logOf(
  lookup: ContentIndex,
  events: readonly BattleEvent[],
  now?: BattleView,
): BattleLog {
  const [first] = events;
  if (!first && now) return emptyLogAt(now);
  if (first?.type !== 'battle_started') throw new Error('The record of this fight has no start.');
  return extendLog(lookup, emptyLogAt(first.view), events);
}
