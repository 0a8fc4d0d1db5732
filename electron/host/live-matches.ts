import { Match, type Seat } from '#shared/kernel';
import type { ArchivedMatch, Storage, StoredMatch } from '#electron/storage';
import { buildGame } from './games';
import { UserError } from './user-error';

export interface LiveMatch {
  match: Match;
  content: unknown;
  seats: Seat[];
}

const MATCHES_KEPT = 8;

export function missingMatch(): UserError {
  return new UserError('That saved match no longer exists. It may have been deleted.');
}

/** Goes on from the snapshot, so a match opens even after its rules have changed. */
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

/** Keeps the matches that were used last in memory. Storage always holds the truth. */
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
