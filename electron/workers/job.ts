import {
  HOPELESS_RUNS,
  TallyBuilder,
  runSeed,
  STALLED,
  type Study,
  type Tally,
} from '#shared/simulation';
import { NO_RUN, type TaskResult, type Task } from './messages';

/** A study that could not be played. If one run is to blame, it is named with its seed. */
class StudyFailure extends Error {
  readonly run: number | null;
  readonly seed: number | null;

  constructor(study: Study, run: number, cause: string) {
    const seed = run === NO_RUN ? null : runSeed(study.seed, run);
    super(seed === null ? cause : `Run ${run}, with seed ${seed}, failed: ${cause}`);
    this.run = seed === null ? null : run;
    this.seed = seed;
  }
}

/** Long enough that messages cost next to nothing, short enough that cancelling feels instant. */
const CHUNK_MILLISECONDS = 30;
const FIRST_CHUNK = 2;

/** One study in a pool: splits it into tasks, and adds up their results. */
export class Job {
  private static made = 0;
  readonly id = Job.made++;
  readonly ended: Promise<void>;
  isOver = false;
  findings: unknown = null;
  private readonly total: TallyBuilder;
  private readonly spare: Task[] = [];
  private readonly retried = new WeakSet<Task>();
  private end!: (failure?: unknown) => void;
  private handedOut = 0;
  private chunk = FIRST_CHUNK;
  /** Until one run finishes without stalling, only the first few are played. */
  private allowedRuns: number;

  constructor(
    readonly study: Study,
    private examining: boolean,
    endings: readonly string[],
  ) {
    this.total = new TallyBuilder(endings);
    this.allowedRuns = Math.min(study.runs, HOPELESS_RUNS);
    this.ended = new Promise((resolve, reject) => {
      this.end = (failure) => (failure === undefined ? resolve() : reject(failure));
    });
    if (examining) this.spare.push({ kind: 'examine' });
    this.endIfComplete();
  }

  tally(): Tally {
    return this.total.tally();
  }

  get isComplete(): boolean {
    return !this.examining && this.total.runs >= this.allowedRuns;
  }

  get hasTasks(): boolean {
    return !this.isOver && (this.spare.length > 0 || this.handedOut < this.allowedRuns);
  }

  /** Chunks shrink towards the end, so that the workers finish together. */
  nextTask(workers: number): Task {
    const spare = this.spare.pop();
    if (spare) return spare;
    const first = (this.study.first ?? 0) + this.handedOut;
    const left = this.allowedRuns - this.handedOut;
    // A worker prepares every variant before its first run, which must be worth the while.
    const least = Math.min(left, this.study.variants?.length || 1);
    const count = Math.max(least, Math.min(this.chunk, Math.ceil(left / (2 * workers))));
    this.handedOut += count;
    return { kind: 'runs', first, count };
  }

  /** Takes back a task whose worker died before it began. */
  takeBack(task: Task): void {
    this.spare.push(task);
  }

  /** Takes back a task whose worker crashed on it. False if that has happened to it before. */
  retry(task: Task): boolean {
    if (this.retried.has(task)) return false;
    this.retried.add(task);
    this.takeBack(task);
    return true;
  }

  accept(answer: TaskResult): void {
    if (this.isOver) return;
    switch (answer.kind) {
      case 'failed':
        return this.stop(new StudyFailure(this.study, answer.run, answer.cause));
      case 'examine':
        this.findings = answer.findings;
        this.examining = false;
        break;
      case 'runs': {
        const { tally, milliseconds } = answer;
        const fitting = Math.ceil((tally.runs * CHUNK_MILLISECONDS) / (milliseconds || 1));
        this.chunk = Math.min(fitting, 4 * this.chunk);
        this.total.add(tally);
        if (tally.outcomes[STALLED] !== tally.runs) this.allowedRuns = this.study.runs;
      }
    }
    this.endIfComplete();
  }

  /** With a failure, `ended` rejects. */
  stop(failure?: unknown): void {
    this.isOver = true;
    this.end(failure);
  }

  private endIfComplete(): void {
    if (this.isComplete) this.stop();
  }
}
