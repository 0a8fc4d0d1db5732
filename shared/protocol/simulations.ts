import { z } from 'zod';
import { contentChangeSchema } from '#shared/content/changes';
import type { Tally } from '#shared/simulation/tally';
import { id, matchName } from './fields';
import type { MatchSummary } from './results';

/** Content comes with the request, so an unsaved draft can be simulated. Without it, today's. */
const subject = { game: id, content: z.unknown().optional() };

/** Values to try in place of the content's own. */
const changes = z.array(contentChangeSchema).max(200).default([]);

export const MAX_STUDIES = 64;
const MAX_STUDY_RUNS = 1_000_000;

const variant = z.object({
  content: z.unknown().optional(),
  plan: z.unknown().optional(),
  changes: z.array(contentChangeSchema).max(200).optional(),
  items: z
    .array(z.object({ kind: id, value: z.looseObject({ id }) }))
    .max(200)
    .optional(),
  needs: z.string().max(1000).optional(),
});

export const simulationRequests = {
  /** `id` is the sender's own. A simulation that is no longer polled is stopped. */
  'simulations.start': z.object({
    id,
    ...subject,
    studies: z
      .array(
        z.object({
          plan: z.unknown(),
          changes,
          runs: z.int().min(0).max(MAX_STUDY_RUNS),
          seed: z.int(),
          first: z.int().min(0).max(MAX_STUDY_RUNS).optional(),
          detailed: z.boolean().optional(),
          variants: z.array(variant).max(MAX_STUDIES).optional(),
          measure: z
            .object({ id, picks: z.record(z.string(), z.union([z.string(), z.number()])) })
            .optional(),
          /** Make the game's exact checks too. */
          examine: z.boolean().default(false),
        }),
      )
      .min(1)
      .max(MAX_STUDIES),
  }),
  'simulations.get': z.object({ id }),
  'simulations.cancel': z.object({ id }),
  /** Plays one run of a study again, and stores it as a match. */
  'simulations.replay': z.object({
    ...subject,
    plan: z.unknown(),
    changes,
    seed: z.int(),
    run: z.int().min(0).max(MAX_STUDY_RUNS),
    name: matchName,
  }),
};

export interface StudyProgress {
  /** Of the runs so far. */
  tally: Tally;
  findings: unknown;
  done: boolean;
}

export interface SimulationProgress {
  studies: StudyProgress[];
  /** Why it stopped early. It names the run and seed to blame, if there is one. */
  failure: string | null;
}

export interface SimulationResults {
  'simulations.start': null;
  /** Null if the host does not know it, or no longer does. */
  'simulations.get': SimulationProgress | null;
  'simulations.cancel': null;
  'simulations.replay': MatchSummary;
}
