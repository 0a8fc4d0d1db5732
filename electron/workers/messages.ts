import type { Study, Tally } from '#shared/simulation';

/** A piece of one study's work. */
export type Task = { kind: 'runs'; first: number; count: number } | { kind: 'examine' };

/** `study` comes with a worker's first task of a job, and is kept until it is told to forget. */
export type WorkerRequest = { job: number; task: Task; study?: Study } | { forget: number };

/** One for each task, in the order of the tasks. */
export type TaskResult =
  | { kind: 'runs'; tally: Tally; milliseconds: number }
  | { kind: 'examine'; findings: unknown }
  | { kind: 'failed'; run: number; cause: string };

export interface WorkerSettings {
  /** Shared memory that holds the run in progress, so it can be named even if the worker dies. */
  marker: Int32Array;
  /** Shared memory that holds the ids of stopped jobs, so that a task can end between two runs. */
  stopped: Int32Array;
  /** Run at a lower priority than the windows. */
  background: boolean;
}

/** What the marker holds between runs. */
export const NO_RUN = -1;
