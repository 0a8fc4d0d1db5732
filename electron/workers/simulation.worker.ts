import { setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { loadSimulation, SIMULATIONS } from '#shared/games/catalog';
import { messageOf, noSuch } from '#shared/kernel';
import type { Experiment } from '#shared/simulation/experiment';
import { pairPlayer, playRuns, prepareStudy, type Study } from '#shared/simulation';
import {
  NO_RUN,
  type TaskResult,
  type WorkerRequest,
  type Task,
  type WorkerSettings,
} from './messages';

/** Low enough to favour the windows, but not so low that other programs starve the workers. */
const NICENESS = 4;

/** Only on Linux does a thread have a priority of its own. */
function lowerPriority(): void {
  try {
    if (process.platform === 'linux') setPriority(NICENESS);
  } catch {
    // The process runs at a lower priority already.
  }
}

const { marker, stopped, background } = workerData as WorkerSettings;
const jobs = new Map<number, { study: Study; experiment: Experiment; play: typeof playRuns }>();
if (background) lowerPriority();

async function perform(job: number, task: Task, study?: Study): Promise<TaskResult> {
  if (study) {
    const spec = (await loadSimulation(study.game))?.spec;
    if (!spec) throw new Error(`There is ${noSuch('game', study.game, SIMULATIONS)}`);
    const experiment = prepareStudy(spec, study);
    if ('reason' in experiment) throw new Error(experiment.reason);
    jobs.set(job, { study, experiment, play: study.variants ? pairPlayer(spec, study) : playRuns });
  }
  const known = jobs.get(job);
  if (!known) throw new Error('The study could not be prepared.');
  const { experiment, play } = known;
  const { seed, detailed } = known.study;
  if (task.kind === 'examine') return { ...task, findings: experiment.examine?.() ?? null };
  const start = performance.now();
  const tally = play(experiment, { ...task, seed, detailed }, (run) => {
    if (Atomics.load(stopped, job % stopped.length) === job) throw new Error('It was stopped.');
    Atomics.store(marker, 0, run);
  });
  return { kind: 'runs', tally, milliseconds: performance.now() - start };
}

async function handle(request: WorkerRequest): Promise<void> {
  if ('forget' in request) return void jobs.delete(request.forget);
  let answer: TaskResult;
  try {
    answer = await perform(request.job, request.task, request.study);
  } catch (error) {
    const cause = messageOf(error);
    answer = { kind: 'failed', run: Atomics.load(marker, 0), cause };
  }
  Atomics.store(marker, 0, NO_RUN);
  parentPort?.postMessage(answer);
}

// Loading a game is asynchronous, and answers must keep the order of their requests.
let queue = Promise.resolve();
parentPort?.on('message', (request: WorkerRequest) => (queue = queue.then(() => handle(request))));
