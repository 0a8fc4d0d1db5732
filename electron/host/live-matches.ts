import { randomInt } from 'node:crypto';
import { Match, type Game, type Seat } from '#shared/kernel';
import type { MatchSummary } from '#shared/protocol';
import type { ArchivedMatch, Storage, StoredMatch } from '#electron/storage';
import { findModule } from './catalog';
import { unknownGame } from './library';
import { progressOf } from './match-report';
import { checked, UserError } from './user-error';

export interface LiveMatch {
  match: Match;
  content: unknown;
  seats: Seat[];
}

const MATCHES_KEPT = 8;

export function missingMatch(): UserError {
  return new UserError('That saved match no longer exists. It may have been deleted.');
}

/** Builds a game over content, which an earlier release may have stored. */
export function buildGame(id: string, stored: unknown): { game: Game; content: unknown } {
  const module = findModule(id);
  if (!module) throw unknownGame(id);
  const content = checked(module.contentSchema, stored, 'The content of this match');
  return { game: module.create(content), content };
}

/** Throws a `UserError` if the game refuses the set-up. The seed is random by default. */
export function startMatch(
  game: Game,
  options: { setup: unknown; contentHash: string; seed?: number; freeUndo?: boolean },
): Match {
  const { setup, contentHash, seed = randomInt(2 ** 31), freeUndo = false } = options;
  const refusal = game.checkSetup(setup);
  if (refusal) throw new UserError(refusal.reason);
  return Match.start(game, { seed, contentHash, setup, freeUndo });
}

export function addMatch(
  storage: Storage,
  name: string,
  match: Match,
  content: unknown,
): MatchSummary {
  const { journal, snapshot } = match;
  return storage.matches.add(name, { journal, snapshot, content }, progressOf(match));
}

/** Resumes from the snapshot, so a match opens even after its rules have changed. */
export function resume({
  journal,
  snapshot,
  content: stored,
}: StoredMatch | ArchivedMatch): LiveMatch {
  const { game, content } = buildGame(journal.header.game, stored);
  if (snapshot.rulesVersion > game.rulesVersion) {
    throw new UserError('This match was played in a newer Beadwheel. Update to open it.');
  }
  const match = Match.resume(game, journal, snapshot);
  return { match, content, seats: game.seats(journal.header.setup) };
}

/** Keeps the matches that were used last in memory. Storage is always up to date. */
export class LiveMatches {
  private readonly kept = new Map<string, LiveMatch>();

  constructor(private readonly storage: Storage) {}

  get(id: string): LiveMatch {
    const live = this.kept.get(id) ?? this.load(id);
    this.kept.delete(id);
    this.kept.set(id, live);
    for (const old of [...this.kept.keys()].slice(0, -MATCHES_KEPT)) this.kept.delete(old);
    return live;
  }

  forget(id: string): void {
    this.kept.delete(id);
  }

  forgetAll(): void {
    this.kept.clear();
  }

  private load(id: string): LiveMatch {
    const stored = this.storage.matches.open(id);
    if (!stored) throw missingMatch();
    return resume(stored);
  }
}
