import { fingerprint } from '#shared/kernel';
import type { Experiment } from '#shared/simulation/experiment';
import { findSimulator, prepareStudy, recordRun, type Study } from '#shared/simulation';
import { todaysContent } from './games';
import { progressOf } from './match-report';
import type { Service, ServiceContext } from './service';
import type { Simulations } from './simulations';
import { checked, UserError } from './user-error';

function prepared(study: Pick<Study, 'game' | 'content' | 'plan' | 'changes'>): Experiment {
  const experiment = prepareStudy(study);
  if ('reason' in experiment) throw new UserError(experiment.reason);
  return experiment;
}

export function simulationService(
  { storage, library, notify }: ServiceContext,
  simulations: Simulations,
): Service<'simulations'> {
  function contentOf(game: string, sent: unknown): unknown {
    const simulator = findSimulator(game);
    if (!simulator) throw new UserError(`Beadwheel cannot simulate a game called “${game}”.`);
    if (sent === undefined) return todaysContent(library, game);
    return checked(simulator.module.contentSchema, sent, 'The content');
  }

  return {
    // The workers check the plans, so that a long sweep does not hold up other requests.
    'simulations.start'({ id, game, content: sent, studies }) {
      const content = contentOf(game, sent);
      simulations.start(
        id,
        studies.map((study) => ({ ...study, game, content })),
      );
      return null;
    },

    'simulations.get': ({ id }) => simulations.progress(id),

    'simulations.cancel'({ id }) {
      simulations.cancel(id);
      return null;
    },

    'simulations.replay'({ game, content: sent, plan, changes, seed, run, name }) {
      const experiment = prepared({ game, content: contentOf(game, sent), plan, changes });
      const { content } = experiment;
      const match = recordRun(experiment, { seed, run, contentHash: fingerprint(content) });
      const { journal, snapshot } = match;
      const progress = progressOf(match.game, journal.entries, snapshot.state);
      const summary = storage.matches.add(name, { journal, snapshot, content }, progress);
      notify({ type: 'changed', what: 'matches' });
      return summary;
    },
  };
}
