import { refuse, type Game, type GameTypes, type Refusal } from './game';
import { canonicalJson } from './hash';
import type { Entry, Journal } from './journal';
import { isRefusal, Match, type Advance } from './match';

export type Replay<T extends GameTypes = GameTypes> =
  | { verified: true; match: Match<T> }
  /** `entry` is the index of the first entry that differs. */
  | { verified: false; entry: number; reason: string };

/** Replays an untrusted journal, and compares each entry with the result. */
export function replay<T extends GameTypes>(game: Game<T>, journal: Journal): Replay<T> {
  const fail = (entry: number, reason: string): Replay<T> => ({ verified: false, entry, reason });
  const { header, entries } = journal;
  if (header.game !== game.id) return fail(0, 'It is a match of another game.');
  if (header.rulesVersion !== game.rulesVersion) {
    const versions = `version ${header.rulesVersion}, and these are version ${game.rulesVersion}`;
    return fail(0, `It was played under rules of ${versions}.`);
  }
  const setup = game.schemas.setup.safeParse(header.setup);
  if (!setup.success) return fail(0, 'Its set-up is not one that this game knows.');
  const refusal = game.checkSetup(setup.data);
  if (refusal) return fail(0, refusal.reason);

  const match = Match.start(game, { ...header, setup: setup.data });
  for (const [index, recorded] of entries.entries()) {
    if (index > 0) {
      const result = repeat(match, recorded);
      if (isRefusal(result)) return fail(index, result.reason);
      match.commit(result);
    }
    if (canonicalJson(match.log.at(index)) !== canonicalJson(recorded)) {
      return fail(index, 'It leads to a different result than the one recorded.');
    }
  }
  return { verified: true, match };
}

function repeat<T extends GameTypes>(match: Match<T>, entry: Entry): Advance<T> | Refusal {
  switch (entry.kind) {
    case 'start':
      return refuse('A match starts only once.');
    case 'undo':
      return match.undo(entry.seat);
    case 'input': {
      const input = match.game.schemas.input.safeParse(entry.input);
      if (!input.success) return refuse('The input is not one that this game knows.');
      return match.play(entry.seat, input.data);
    }
  }
}
