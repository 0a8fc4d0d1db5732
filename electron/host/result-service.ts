import type { Outcome } from '#shared/kernel';
import { filedPicks } from '#shared/simulation/results';
import type { Storage } from '#electron/storage';
import { specs } from './catalog';
import { modelOf } from './library';
import type { LiveMatch } from './live-matches';
import type { Service, ServiceContext } from './service';
import { botAt } from './tables/seats';
import { UserError } from './user-error';
import { versionHash } from './versions';

/** Records how a match that people play has ended, or drops that when an undo reopens it. */
export function recordResult(
  storage: Storage,
  matchId: string,
  live: LiveMatch,
  outcome: Outcome | null,
): void {
  const { match, content, seats } = live;
  const spec = specs.find(({ module }) => module.id === match.game.id);
  if (!spec || (!outcome && !match.game.outcome(match.state))) return;
  if (!outcome) return storage.results.deleteOfMatch(matchId);
  const person = seats.find((seat) => !botAt(live, seat));
  if (person === undefined) return;
  storage.results.add(spec.game, {
    hash: versionHash(modelOf(spec.game), content),
    matchId,
    picks: filedPicks(spec, content, spec.picksOf?.(match.header.setup, content) ?? {}),
    won: outcome.winners.includes(person),
    note: '',
  });
}

export function resultService({ storage, library, notify }: ServiceContext): Service<'results'> {
  const todaysHash = (game: string): string =>
    versionHash(modelOf(game), library.today(game).content);

  function announce(): null {
    notify({ type: 'changed', what: 'results' });
    return null;
  }

  return {
    'results.list': ({ game }) => ({ results: storage.results.list(game), hash: todaysHash(game) }),

    'results.add'({ game, version, picks, ...result }) {
      const spec = specs.find((each) => each.game === game);
      if (!spec) throw new UserError('Results are kept only for games that bots can play.');
      const named = storage.history.versions(game).find(({ name }) => name === version);
      if (version && !named) throw new UserError(`There is no version called “${version}”.`);
      storage.results.add(game, {
        ...result,
        picks: filedPicks(spec, library.today(game).content, picks),
        hash: named?.hash ?? todaysHash(game),
        matchId: null,
      });
      return announce();
    },

    'results.delete'({ id }) {
      storage.results.delete(id);
      return announce();
    },
  };
}
