import { Worker } from 'node:worker_threads';
import { messageOf } from '#shared/kernel/words';
import type { Job } from './job';
import {
  NO_RUN,
  type TaskResult,
  type WorkerRequest,
  type Task,
  type WorkerSettings,
} from './messages';

export interface ThreadOptions {
  script: string;
  background: boolean;
  /** A worker that spends this many milliseconds on one run is taken to hang. */
  patience: number;
}

/**
 * Content that eats memory ends its worker, and not the app. A low ceiling also stops V8 from
 * letting the heap swell with garbage over a long study.
 */
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 48 };

/** One worker thread, and the tasks that it has been given. */
export class Thread {
  isAlive = true;
  private readonly worker: Worker;
  private readonly marker = new Int32Array(new SharedArrayBuffer(4)).fill(NO_RUN);
  private readonly stopped = new Int32Array(new SharedArrayBuffer(64)).fill(-1);
  private readonly queue: { job: Job; task: Task }[] = [];
  private readonly known = new Set<Job>();
  private readonly watchdog: NodeJS.Timeout;
  private lastSeen: number | null = null;

  /** `onChange` is called whenever it has answered or died. */
  constructor(
    { script, background, patience }: ThreadOptions,
    private readonly onChange: () => void,
  ) {
    const workerData: WorkerSettings = { marker: this.marker, stopped: this.stopped, background };
    this.worker = new Worker(script, { workerData, resourceLimits: RESOURCE_LIMITS });
    this.worker.on('message', (answer: TaskResult) => this.hear(answer));
    this.worker.on('error', (error: unknown) => this.die(messageOf(error)));
    this.worker.on('exit', (code) => this.die(`Its worker ended with status ${code}.`));
    this.worker.unref();
    this.watchdog = setInterval(() => this.watch(patience), patience).unref();
  }

  get load(): number {
    return this.queue.length;
  }

  give(job: Job, task: Task): void {
    this.queue.push({ job, task });
    this.worker.ref();
    this.send({ job: job.id, task, study: this.known.has(job) ? undefined : job.study });
    this.known.add(job);
  }

  forget(job: Job): void {
    const isQueued = this.queue.some((one) => one.job === job);
    if (isQueued) Atomics.store(this.stopped, job.id % this.stopped.length, job.id);
    if (this.known.delete(job)) this.send({ forget: job.id });
  }

  async close(): Promise<void> {
    this.isAlive = false;
    clearInterval(this.watchdog);
    await this.worker.terminate();
  }

  private send(request: WorkerRequest): void {
    this.worker.postMessage(request);
  }

  private hear(answer: TaskResult): void {
    if (!this.isAlive) return;
    this.lastSeen = null;
    this.queue.shift()?.job.accept(answer);
    // An idle worker stays warm, but does not keep the process alive.
    if (this.queue.length === 0) this.worker.unref();
    this.onChange();
  }

  private watch(patience: number): void {
    const run = this.queue.length > 0 ? Atomics.load(this.marker, 0) : null;
    if (run !== null && run === this.lastSeen) {
      this.die(`It made no progress in ${patience / 1000} seconds.`, { isHung: true });
    }
    this.lastSeen = run;
  }

  /** Requeues its tasks. The running one fails if it hung or has crashed a worker twice. */
  private die(cause: string, { isHung = false } = {}): void {
    if (!this.isAlive) return;
    const run = Atomics.load(this.marker, 0);
    void this.close();
    const [current, ...waiting] = this.queue.splice(0);
    if (current && (isHung || !current.job.retry(current.task))) {
      current.job.accept({ kind: 'failed', run, cause });
    } else console.warn(`A simulation worker crashed, and is replaced. ${cause}`);
    for (const { job, task } of waiting) job.takeBack(task);
    this.onChange();
  }
}
