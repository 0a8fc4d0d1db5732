import { readImport } from '../../shared/formats';
import type { MatchSummary } from '../../shared/protocol';
import type { StoredMatch } from '../storage';
import type { Campaigns } from './campaigns';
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

  return {
    'files.import'(file) {
      const found = readImport(file.name, bytesOf(file), library.battle);
      const { problems } = found;
      if (problems.some((problem) => problem.severity === 'error')) {
        return { matches: [], heroes: [], problems };
      }
      const { matches, heroes } = storage.transaction(() => ({
        matches: found.matches.map(addMatch),
        heroes: found.heroes.map((build) => storage.heroes.save(build)),
      }));
      if (matches.length > 0) notify({ type: 'changed', what: 'matches' });
      if (heroes.length > 0) notify({ type: 'changed', what: 'heroes' });
      return { matches, heroes, problems };
    },
  };
}
