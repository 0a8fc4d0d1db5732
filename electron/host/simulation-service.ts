import { fingerprint } from '#shared/kernel';
import { prepareStudy, recordRun, type SimulationSpec } from '#shared/simulation';
import { specs } from './catalog';
import { addMatch } from './live-matches';
import type { Service, ServiceContext } from './service';
import type { Simulations } from './simulations';
import { checked, UserError } from './user-error';

function specOf(game: string): SimulationSpec {
  const spec = specs.find((one) => one.game === game);
  if (!spec) throw new UserError(`Beadwheel cannot simulate a game called “${game}”.`);
  return spec;
}

export function simulationService(
  { storage, library, notify }: ServiceContext,
  simulations: Simulations,
): Service<'simulations'> {
  function contentOf(game: string, sent: unknown): unknown {
    const { module } = specOf(game);
    if (sent === undefined) return library.today(game).content;
    return checked(module.contentSchema, sent, 'The content');
  }

  return {
    // The workers check the plans, so that a long sweep does not hold up other requests.
    'simulations.start'({ id, game, content: sent, studies }) {
      const content = contentOf(game, sent);
      for (const variant of studies.flatMap(({ variants = [] }) => variants)) {
        if (variant.content !== undefined) variant.content = contentOf(game, variant.content);
      }
      simulations.start(
        id,
        studies.map((study) => ({ ...study, game, content })),
        Object.keys(specOf(game).endings),
      );
      return null;
    },

    'simulations.get': ({ id }) => simulations.progress(id),

    'simulations.cancel'({ id }) {
      simulations.cancel(id);
      return null;
    },

    'simulations.replay'({ game, content: sent, plan, changes, seed, run, name }) {
      const experiment = prepareStudy(specOf(game), {
        content: contentOf(game, sent),
        plan,
        changes,
      });
      if ('reason' in experiment) throw new UserError(experiment.reason);
      const { content } = experiment;
      const match = recordRun(experiment, { seed, run, contentHash: fingerprint(content) });
      const summary = addMatch(storage, name, match, content);
      notify({ type: 'changed', what: 'matches' });
      return summary;
    },
  };
}
