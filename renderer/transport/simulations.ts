import type { ContentChange } from '#shared/content/changes';
import type { Params, StudyProgress } from '#shared/protocol';
import { MAX_STUDIES } from '#shared/protocol/simulations';
import type { Picks, Play, Study } from '#shared/simulation';
import { host } from '.';

export interface StudyRequest<Plan = unknown> extends Pick<
  Study,
  'first' | 'detailed' | 'variants' | 'measure'
> {
  /** Names it in exports. */
  label: string;
  plan: Plan;
  /** What the plan and the changes were made from. */
  picks?: Picks;
  tried?: ContentChange[];
  changes?: ContentChange[];
  runs: number;
  seed: number;
  examine?: boolean;
}

export interface SimulationRequest<Plan = unknown> {
  game: string;
  /** Immutable: results are cached by this object's identity. */
  content: object;
  studies: StudyRequest<Plan>[];
}

/** In the order of the request's studies. */
export type Progress = (StudyProgress | undefined)[];

/** Poll soon at first, then no faster than a user can read. A round that others wait for is polled more often. */
const FIRST_PAUSE_MS = 25;
const PAUSE_MS = 200;
const RESULTS_KEPT = 300;

/** Studies are deterministic, so finished ones are cached. */
const finished = new WeakMap<object, Map<string, StudyProgress>>();

function resultsFor(content: object): Map<string, StudyProgress> {
  if (!finished.has(content)) finished.set(content, new Map());
  return finished.get(content)!;
}

export function keyOfStudy(study: StudyRequest): string {
  const { plan, changes, runs, seed, examine, first, detailed, variants, measure } = study;
  return JSON.stringify([plan, changes, runs, seed, examine, first, detailed, variants, measure]);
}

export function knownResults({ content, studies }: SimulationRequest): Progress {
  return studies.map((study) => resultsFor(content).get(keyOfStudy(study)));
}

function remember(content: object, study: StudyRequest, progress: StudyProgress): void {
  const results = resultsFor(content).set(keyOfStudy(study), progress);
  for (const old of [...results.keys()].slice(0, -RESULTS_KEPT)) results.delete(old);
}

/** Plays studies on the host's workers. Rejects if one fails, or once `signal` is aborted. */
export async function simulate(
  request: SimulationRequest,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<StudyProgress[]> {
  const { game, content, studies } = request;
  const progress = knownResults(request);
  const open = [...studies.keys()].filter((index) => !progress[index]);
  if (open.length === 0) return progress as StudyProgress[];

  signal.throwIfAborted();
  const id = host.newInputId();
  const start: Params<'simulations.start'> = {
    id,
    game,
    content,
    studies: open.map((index) => studies[index] as Params<'simulations.start'>['studies'][number]),
  };
  // A lost cancel is harmless: the host stops simulations that nobody polls.
  const cancel = (): void => void host.call('simulations.cancel', { id }).catch(() => undefined);
  signal.addEventListener('abort', cancel);
  addEventListener('pagehide', cancel);
  try {
    await host.call('simulations.start', start);
    for (
      let pause = FIRST_PAUSE_MS;
      ;
      pause = Math.min(PAUSE_MS, pause * (onProgress ? 1.5 : 1.1))
    ) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      const answer = await host.call('simulations.get', { id });
      signal.throwIfAborted();
      if (!answer) {
        // The host restarted and lost the simulation.
        await host.call('simulations.start', start);
        continue;
      }
      if (answer.failure) throw new Error(answer.failure);
      answer.studies.forEach((study, place) => {
        const index = open[place]!;
        if (progress[index]?.done) return;
        progress[index] = study;
        if (study.done) remember(content, studies[index]!, study);
      });
      if (answer.studies.every(({ done }) => done)) return progress as StudyProgress[];
      onProgress?.([...progress]);
    }
  } finally {
    signal.removeEventListener('abort', cancel);
    removeEventListener('pagehide', cancel);
    cancel();
  }
}

/** Plays on the host's workers until `signal` is aborted. */
export function playOnHost(signal: AbortSignal): Play {
  return async ({ game, content }, all) => {
    const results: StudyProgress[] = [];
    for (let at = 0; at < all.length; at += MAX_STUDIES) {
      const studies = all
        .slice(at, at + MAX_STUDIES)
        .map((study) => ({ ...study, label: '' }) as StudyRequest);
      results.push(...(await simulate({ game, content: content as object, studies }, signal)));
    }
    signal.throwIfAborted();
    return results.map(({ tally }) => tally);
  };
}
