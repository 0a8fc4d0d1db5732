import { availableParallelism } from 'node:os';
import type { Play, Study, Tally } from '#shared/simulation';
import { workerFile } from '#electron/storage/locations';
import { Job } from './job';
import { Thread, type ThreadOptions } from './thread';

export interface PoolOptions extends Partial<ThreadOptions> {
  /** By default one for each core. */
  workers?: number;
}

/** One task running and one queued, so that a worker never waits for a message. */
const TASKS_AHEAD = 2;
const PATIENCE = 60_000;

/** Worker threads that stay warm between studies. Studies in progress take turns. */
export class SimulationPool {
  readonly workers: number;
  private readonly options: ThreadOptions;
  private threads: Thread[] = [];
  private jobs: Job[] = [];

  constructor({ workers = availableParallelism(), ...options }: PoolOptions = {}) {
    const { script = workerFile('simulation'), background = false, patience = PATIENCE } = options;
    this.workers = workers;
    this.options = { script, background, patience };
  }

  /** Rejects with a `StudyFailure` if the plan is refused or a run fails. */
  async run(study: Study): Promise<Tally> {
    const job = this.start(study);
    await job.ended;
    return job.tally();
  }

  readonly play: Play = (subject, studies) =>
    Promise.all(studies.map((study) => this.run({ ...study, ...subject })));

  /**
   * The job gives early estimates through `tally`, and `stop` cancels it. With `examine`, its
   * `findings` get the game's exact checks too. The tally lists `endings` even if no run has them.
   */
  start(study: Study, { examine = false, endings = [] as string[] } = {}): Job {
    const job = new Job(study, examine, endings);
    const retire = (): void => {
      this.jobs = this.jobs.filter((other) => other !== job);
      for (const thread of this.threads) thread.forget(job);
    };
    job.ended.then(retire, retire);
    this.jobs.push(job);
    // Studies that are started together then share the workers from the first task on.
    queueMicrotask(() => this.dispatch());
    return job;
  }

  async close(): Promise<void> {
    for (const job of this.jobs) job.stop(new Error('The simulator was closed.'));
    await Promise.all(this.threads.splice(0).map((thread) => thread.close()));
  }

  private dispatch(): void {
    this.threads = this.threads.filter((thread) => thread.isAlive);
    for (;;) {
      const job = this.jobs.find((one) => one.hasTasks);
      const thread = job && this.freeThread();
      if (!job || !thread) return;
      thread.give(job, job.nextTask(this.workers));
      this.jobs.push(...this.jobs.splice(this.jobs.indexOf(job), 1));
    }
  }

  private freeThread(): Thread | undefined {
    const [idlest] = this.threads.toSorted((a, b) => a.load - b.load);
    if (idlest?.load === 0) return idlest;
    if (this.threads.length < this.workers) {
      this.threads.push(new Thread(this.options, () => this.dispatch()));
      return this.threads.at(-1);
    }
    return idlest && idlest.load < TASKS_AHEAD ? idlest : undefined;
  }
}
