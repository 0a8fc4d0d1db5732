import { randomInt } from 'node:crypto';
import { writeMatchFile } from '../../shared/formats';
import { fingerprint, isRefusal, Match, type Advance, type Refusal } from '../../shared/kernel';
import type { CheckedParams, MatchSummary, PlayResult } from '../../shared/protocol';
import { SEEDS, type Campaigns } from './campaigns';
import { buildGame } from './games';
import { missingMatch, type LiveMatches } from './live-matches';
import { historyFor, progressOf, updateFor } from './match-report';
import type { Service, ServiceContext } from './service';
import { toTransfer } from './transfer';
import { checked, UserError } from './user-error';

export function matchService(
  { storage, library, notify }: ServiceContext,
  live: LiveMatches,
  campaigns: Campaigns,
): Service<'matches'> {
  const announceList = (): void => notify({ type: 'changed', what: 'matches' });

  function summaryOf(id: string): MatchSummary {
    const summary = storage.matches.summary(id);
    if (!summary) throw missingMatch();
    return summary;
  }

  /** An input or an undo is worked out on a copy, stored, and only then made real and shown. */
  function advance(
    { id, seat, inputId }: CheckedParams<'matches.undo'>,
    attempt: (match: Match) => Advance | Refusal,
  ): PlayResult {
    const { match, seats } = live.get(id);
    if (storage.matches.hasInput(id, inputId)) {
      return { accepted: true, update: updateFor(id, match, seats) };
    }
    if (!seats.includes(seat)) {
      return { accepted: false, reason: `Nobody called “${seat}” plays in this match.` };
    }
    const step = attempt(match);
    if (isRefusal(step)) return { accepted: false, reason: step.reason };
    const refusal = campaigns.guard(id, match, step);
    if (refusal) return { accepted: false, reason: refusal.reason };

    const entries = [...match.journal.entries, step.entry];
    const progress = progressOf(match.game, entries, step.snapshot.state);
    const commitCampaign = storage.transaction(() => {
      storage.matches.advance(id, inputId, step, progress);
      return campaigns.settle(id, match, step);
    });
    match.commit(step);
    commitCampaign();

    const update = updateFor(id, match, seats);
    notify({ type: 'match', update });
    announceList();
    return { accepted: true, update };
  }

  return {
    'matches.list': () => storage.matches.list(),

    'matches.create'({ name, seed = randomInt(SEEDS), freeUndo, contentOf, ...request }) {
      const { game, content } = buildGame(
        request.game,
        contentOf ? live.get(contentOf).content : library.withDrafts(request.game, request.drafts),
      );
      const setup = checked(game.schemas.setup, request.setup, 'The set-up');
      const refusal = game.checkSetup(setup);
      if (refusal) throw new UserError(refusal.reason);

      const contentHash = fingerprint(content);
      const { journal, snapshot } = Match.start(game, { seed, contentHash, setup, freeUndo });
      const progress = progressOf(game, journal.entries, snapshot.state);
      const summary = storage.matches.add(name, { journal, snapshot, content }, progress);
      announceList();
      return summary;
    },

    'matches.open'({ id }) {
      const { match, content, seats } = live.get(id);
      return {
        summary: summaryOf(id),
        header: match.journal.header,
        content,
        history: historyFor(match, seats),
        update: updateFor(id, match, seats),
      };
    },

    'matches.play': (params) =>
      advance(params, (match) =>
        match.play(params.seat, checked(match.game.schemas.input, params.input, 'That move')),
      ),

    'matches.undo': (params) => advance(params, (match) => match.undo(params.seat)),

    'matches.rename'({ id, name }) {
      storage.matches.rename(id, name);
      const summary = summaryOf(id);
      announceList();
      return summary;
    },

    'matches.delete'({ id }) {
      const battles = storage.matches.list().filter(({ parent }) => parent === id);
      const commitCampaign = storage.transaction(() => {
        const commit = campaigns.release(id);
        storage.matches.delete(id);
        return commit;
      });
      commitCampaign();
      for (const gone of [{ id }, ...battles]) live.forget(gone.id);
      announceList();
      return null;
    },

    // Straight from storage, so that even a match that no longer opens can be handed on.
    'matches.export'({ id }) {
      const stored = storage.matches.load(id);
      if (!stored) throw missingMatch();
      const { name } = summaryOf(id);
      return toTransfer(name, 'json', writeMatchFile({ name, ...stored }));
    },
  };
}
