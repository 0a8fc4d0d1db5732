import { FILE_LIMITS, picturesUsedBy, writeMatchFile } from '#shared/content';
import { fingerprint } from '#shared/kernel';
import type { MatchSummary } from '#shared/protocol';
import type { StoredMatch } from '#electron/storage';
import { addMatch, buildGame, missingMatch, startMatch, type LiveMatches } from './live-matches';
import { changesFor } from './match-report';
import type { MatchRunner } from './match-runner';
import { hooksFor, type Service, type ServiceContext } from './service';
import { OWNER } from './tables/seats';
import type { Tables } from './tables/tables';
import { toTransfer } from './transfer';
import { checked, UserError } from './user-error';

/** Enough for a playtest in each of several windows. */
const PLAYTESTS_KEPT = 8;

interface Parts {
  live: LiveMatches;
  tables: Tables;
  runner: MatchRunner;
}

export function matchService(
  context: ServiceContext,
  { live, tables, runner }: Parts,
): Service<'matches'> {
  const { storage, library, notify } = context;
  const announceList = (): void => notify({ type: 'changed', what: 'matches' });

  function summaryOf(id: string): MatchSummary {
    const summary = storage.matches.summary(id);
    if (!summary) throw missingMatch();
    return summary;
  }

  function storedOf(id: string): StoredMatch {
    const stored = storage.matches.load(id);
    if (!stored) throw missingMatch();
    return stored;
  }

  /** As many as leave the file within its limit, those of the set-up first. */
  function picturesOf({ journal, content }: StoredMatch): Buffer[] {
    const hashes = new Set([journal.header, content].flatMap((data) => picturesUsedBy(data)));
    let room = FILE_LIMITS.matchBytes / 3;
    return [...hashes]
      .flatMap((hash) => storage.pictures.get(hash) ?? [])
      .filter(({ length }) => (room -= length) >= 0);
  }

  function remove(id: string): void {
    const children = storage.matches.list().filter(({ parent }) => parent === id);
    const numbers = [{ id }, ...children].flatMap(
      (gone) => storage.tables.byMatch(gone.id)?.number ?? [],
    );
    const afterCommit = tables.change(numbers, () => {
      const commit = hooksFor(context, storage.matches.summary(id)?.game ?? '').onDelete?.(id);
      storage.matches.delete(id);
      return commit;
    });
    afterCommit?.();
    for (const gone of [{ id }, ...children]) live.forget(gone.id);
  }

  return {
    'matches.list': (wanted) => storage.matches.list(wanted),

    'matches.create'({ name, seed, freeUndo, contentOf, ...request }) {
      const { game, content } = buildGame(
        request.game,
        contentOf ? live.get(contentOf).content : library.withDrafts(request.game, request.drafts),
      );
      const setup = checked(game.schemas.setup, request.setup, 'The set-up');
      const match = startMatch(game, { seed, contentHash: fingerprint(content), setup, freeUndo });
      const { follows = contentOf, playtest = contentOf && summaryOf(contentOf).playtest } =
        request;
      const id = storage.transaction(() => {
        const added = addMatch(storage, name, match, content);
        if (playtest) storage.matches.markPlaytest(added.id, true);
        return added.id;
      });
      if (follows) tables.moveOn(follows, id);
      if (playtest) storage.matches.playtests().slice(PLAYTESTS_KEPT).forEach(remove);
      announceList();
      return summaryOf(id);
    },

    'matches.open'({ id, ...wanted }) {
      const { match, content, seats } = live.get(id);
      const { kept: earlier, ...seen } = runner.changes(OWNER, { id, ...wanted, since: 0 });
      // Once it is over, the owner's replay shows what every seat saw.
      if (seen.update.outcome && !wanted.seats) {
        seen.history = changesFor(id, match, seats, { ...wanted, since: 0 }).history;
      }
      return { summary: summaryOf(id), header: match.header, content, earlier, ...seen };
    },

    'matches.changes.get': (params) => runner.changes(OWNER, params),

    'matches.play': (params) => runner.play(OWNER, params),

    'matches.undo': (params) => runner.undo(OWNER, params),

    'matches.copy'({ id, name, kept }) {
      const { inputs, outcome, standing, parent } = summaryOf(id);
      if (parent) throw new UserError('A battle of a campaign cannot be copied.');
      const copy = storage.transaction(() => {
        const added = storage.matches.add(name, storedOf(id), { inputs, outcome, standing });
        storage.matches.copyRewinds(id, added.id);
        if (kept) storage.matches.markKept(added.id);
        hooksFor(context, added.game).onCopy?.(added.id);
        return summaryOf(added.id);
      });
      announceList();
      return copy;
    },

    'matches.keep'({ id }) {
      storage.matches.markPlaytest(id, false);
      announceList();
      return summaryOf(id);
    },

    'matches.rename'({ id, name }) {
      storage.matches.rename(id, name);
      const summary = summaryOf(id);
      announceList();
      return summary;
    },

    'matches.delete'({ id }) {
      remove(id);
      announceList();
      return null;
    },

    // Straight from storage, so that even a match that no longer opens can be handed on.
    'matches.export'({ id }) {
      const { name } = summaryOf(id);
      const stored = storedOf(id);
      const pictures = picturesOf(stored).map((bytes) => bytes.toString('base64'));
      return toTransfer(name, 'json', writeMatchFile({ name, ...stored, pictures }));
    },
  };
}
