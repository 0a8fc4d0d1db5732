import { readImport } from '#shared/games/battle/import/import-file';
import { canonicalJson } from '#shared/kernel';
import type { MatchSummary, RosterHero } from '#shared/protocol';
import type { StoredMatch } from '#electron/storage';
import type { Campaigns } from '#electron/games/battle/campaigns';
import { resume } from './live-matches';
import { progressOf } from './match-report';
import type { Service, ServiceContext } from './service';
import { bytesOf } from './transfer';

export function importService(
  { storage, library, notify }: ServiceContext,
  campaigns: Campaigns,
): Service<'files'> {
  function addMatch({ name, ...stored }: StoredMatch & { name: string }): MatchSummary {
    const { game, journal, state } = resume(stored).match;
    const summary = storage.matches.add(name, stored, progressOf(game, journal.entries, state));
    campaigns.receive(summary);
    return summary;
  }

  /** A hero whom the roster already has is not added again. A file may hold twins on purpose. */
  function addHeroes(builds: RosterHero['build'][]): RosterHero[] {
    const present = Map.groupBy(storage.heroes.list(), ({ build }) => canonicalJson(build));
    return builds.map(
      (build) => present.get(canonicalJson(build))?.shift() ?? storage.heroes.save(build),
    );
  }

  return {
    'files.import'(file) {
      const found = readImport(file.name, bytesOf(file), library.battle);
      const { problems } = found;
      if (problems.some((problem) => problem.severity === 'error')) {
        return { matches: [], heroes: [], problems };
      }
      const { matches, heroes } = storage.transaction(() => ({
        matches: found.matches.map(addMatch),
        heroes: addHeroes(found.heroes),
      }));
      if (matches.length > 0) notify({ type: 'changed', what: 'matches' });
      if (heroes.length > 0) notify({ type: 'changed', what: 'heroes' });
      return { matches, heroes, problems };
    },
  };
}
