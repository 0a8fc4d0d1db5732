import {
  refuse,
  standingEntries,
  standingIndices,
  type Entry,
  type Game,
  type Match,
  type Seat,
} from '../../shared/kernel';
import type { MatchUpdate } from '../../shared/protocol';
import type { Progress } from '../storage';
import { standingOf } from './games';

// Whatever a client learns of a match is put together here, through `view` and `viewEvent`.

function visibleEvents(game: Game, entry: Entry | undefined, seats: Seat[]): unknown[] {
  const events = entry?.events.map((event) => game.viewEvent(event, seats)) ?? [];
  return events.filter((event) => event !== null);
}

export function historyFor(match: Match, seats: Seat[]): unknown[][] {
  const entries = standingEntries(match.journal.entries);
  return entries.map((entry) => visibleEvents(match.game, entry, seats));
}

export function updateFor(id: string, match: Match, seats: Seat[]): MatchUpdate {
  const { game, state, journal } = match;
  const latest = journal.entries.at(-1);
  const seat = match.latestSeat();
  return {
    id,
    length: journal.entries.length,
    view: game.view(state, seats),
    prompts: game.prompts(state),
    outcome: game.outcome(state),
    events: visibleEvents(game, latest, seats),
    undoneBy: latest?.kind === 'undo' ? latest.seat : null,
    undo: seat === null ? refuse('There is nothing to undo.') : (match.checkUndo(seat) ?? { seat }),
  };
}

export function progressOf(game: Game, entries: readonly Entry[], state: unknown): Progress {
  return {
    inputs: standingIndices(entries).length - 1,
    outcome: game.outcome(state),
    standing: standingOf(game, state),
  };
}
