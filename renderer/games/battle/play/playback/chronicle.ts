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
  /** The place of its event in the battle. */
  index: number;
  /** It is the first line of a turn. */
  opensTurn: boolean;
};

/** A position, and the log that led to it. */
export interface Chronicle {
  view: BattleView;
  log: LogLine[];
  /** How many events it has followed. */
  length: number;
  /** A turn has begun of which nothing is logged yet. */
  freshTurn: boolean;
}

export function chronicleAt(view: BattleView): Chronicle {
  return { view, log: [], length: 0, freshTurn: false };
}

/** Leaves `before` as it is. */
export function extend(
  lookup: ContentIndex,
  before: Chronicle,
  events: readonly BattleEvent[],
): Chronicle {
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

/** Follows a battle's events from its start. Without any, the log begins at the position `now`. */
export function chronicleOf(
  lookup: ContentIndex,
  events: readonly BattleEvent[],
  now?: BattleView,
): Chronicle {
  const [first] = events;
  if (!first && now) return chronicleAt(now);
  if (first?.type !== 'battle_started') throw new Error('The record of this fight has no start.');
  return extend(lookup, chronicleAt(first.view), events);
}
