import {
  fingerprint,
  refuse,
  type Advance,
  type Entry,
  type Game,
  type Match,
  type Seat,
} from '#shared/kernel';
import type { MatchChanges, MatchUpdate } from '#shared/protocol';
import type { Progress } from '#electron/storage';

// Everything sent to a client about a match is built here, through `view` and `viewEvent`.

function visibleEvents(game: Game, entry: Entry, seats: Seat[]): unknown[] {
  const events = entry.events.map((event) => game.viewEvent(event, seats));
  return events.filter((event) => event !== null);
}

function undoFor(match: Match, held: Seat[]): MatchUpdate['undo'] {
  const latest = match.latestSeat();
  if (latest === null) return refuse('There is nothing to undo.');
  const seat = held.includes(latest) ? latest : held[0];
  if (seat === undefined) return refuse('Only someone with a seat can undo.');
  return match.checkUndo(seat) ?? { seat };
}

/** What the latest entry took back, if it is an undo. It holds only what all had seen. */
export function undoneIn({ game, log }: Match): MatchUpdate['undone'] {
  const latest = log.at(log.length - 1);
  if (latest.kind !== 'undo') return undefined;
  const target = log.at(latest.target);
  const told = game.seating?.describeUndone?.(visibleEvents(game, target, []));
  const hadShown = target.kind === 'input' && target.revealed;
  const revealed = told?.revealed ?? (hadShown ? 'Something had been drawn or revealed.' : null);
  return { what: told?.what ?? null, revealed };
}

/** For a device that holds `held`, and shows the secrets of `shown`. */
export function updateFor(id: string, match: Match, held: Seat[], shown = held): MatchUpdate {
  const { game, state, log } = match;
  const latest = log.at(log.length - 1);
  const view = game.view(state, shown);
  const [undone, disclosed] = [undoneIn(match), game.seating?.disclosed?.(view)];
  return {
    id,
    length: log.length,
    seats: held,
    view,
    prompts: game.prompts(state),
    outcome: game.outcome(state),
    events: visibleEvents(game, latest, shown),
    undoneBy: latest.kind === 'undo' ? latest.seat : null,
    undo: undoFor(match, held),
    ...(undone && { undone }),
    ...(disclosed !== undefined && { disclosure: fingerprint(disclosed) }),
  };
}

/** The changes for a device that already has the first `since` entries. */
export function changesFor(
  id: string,
  match: Match,
  held: Seat[],
  { since, seats, recent = Infinity }: { since: number; seats?: Seat[]; recent?: number },
): MatchChanges {
  const { game, log } = match;
  const { standing } = log;
  const shown = seats ? held.filter((seat) => seats.includes(seat)) : held;
  const kept = Math.max(standing.findLastIndex((at) => at < since) + 1, standing.length - recent);
  return {
    kept,
    history: standing.slice(kept).map((at) => visibleEvents(game, log.at(at), shown)),
    update: updateFor(id, match, held, shown),
  };
}

function progressAt(game: Game, inputs: number, state: unknown): Progress {
  const outcome = game.outcome(state);
  return {
    inputs,
    outcome,
    standing: game.describeStanding?.(game.view(state, []), outcome) ?? '',
  };
}

export function progressOf({ game, log, state }: Match): Progress {
  return progressAt(game, log.standing.length - 1, state);
}

/** The match's progress after a step, in constant time. */
export function progressAfter(match: Match, { entry, snapshot }: Advance): Progress {
  const inputs = match.log.standing.length - 1 + (entry.kind === 'undo' ? -1 : 1);
  return progressAt(match.game, inputs, snapshot.state);
}
