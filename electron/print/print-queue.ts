import { Worker } from 'node:worker_threads';
import { workerFile } from '#electron/storage/locations';
import type { PrintedFile, PrintJob, PrintResult } from './print-files';

export interface PrintTask {
  number: number;
  job: PrintJob;
  /** Gives one archive in place of the files. */
  zip: boolean;
  /** Set to 1 to stop the work at its next step. */
  cancelled: Int32Array;
}

export type PrintMessage = { number: number } & (
  | { kind: 'step'; share: number; note: string }
  | { kind: 'file'; file: PrintedFile }
  | { kind: 'done'; warnings: string[] }
  | { kind: 'failed'; cause: string }
);

export interface PrintRun {
  share: number;
  note: string;
  ended: Promise<PrintResult>;
  cancel(): void;
}

interface PendingJob {
  task: PrintTask;
  hasCrashed: boolean;
  run: PrintRun;
  /** By name, since a job that is begun again sends its files again. */
  files: Map<string, PrintedFile>;
  onFile?: (file: PrintedFile) => void;
  resolve(result: PrintResult): void;
  reject(error: Error): void;
}

/** Otherwise V8 gives a large deck several times the room for garbage that a small one gets. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 24 };

/** Windows does not name a native module's missing library. A fresh install lacks this one. */
function explainCrash(error: unknown): string {
  const cause = `The print worker failed. ${String(error)}`;
  const cannotLoad = /native binding|module could not be found/i.test(cause);
  if (process.platform !== 'win32' || !cannotLoad) return cause;
  return 'Printing needs the Microsoft Visual C++ Redistributable (x64). Install it, and try again.';
}

/** One worker, started when it is first needed, that takes jobs in turn and keeps its fonts loaded. */
export class PrintQueue {
  private worker: Worker | null = null;
  private readonly waiting = new Map<number, PendingJob>();
  private count = 0;

  constructor(private readonly script = workerFile('print')) {}

  /** With `onFile`, files are handed over as they are made, and the result holds none. */
  start(job: PrintJob, zip = false, onFile?: PendingJob['onFile']): PrintRun {
    const number = ++this.count;
    const task = { number, job, zip, cancelled: new Int32Array(new SharedArrayBuffer(4)) };
    const { promise, ...settle } = Promise.withResolvers<PrintResult>();
    const cancel = (): void => void Atomics.store(task.cancelled, 0, 1);
    const run = { share: 0, note: 'Starting', ended: promise, cancel };
    this.waiting.set(number, { task, hasCrashed: false, run, files: new Map(), onFile, ...settle });
    this.send(task);
    return run;
  }

  /** The worker finishes its step first: native code must not be cut off. */
  close(): void {
    for (const { run } of this.waiting.values()) run.cancel();
    this.worker?.postMessage(null);
  }

  private send(task: PrintTask): void {
    this.worker ??= this.startWorker();
    this.worker.ref();
    this.worker.postMessage(task);
  }

  /** A new worker takes over. The current job fails only if it has crashed one before. */
  private restartAfter(cause: string): void {
    const [current] = this.waiting.values();
    if (!current) return;
    console.warn(cause);
    if (current.hasCrashed) this.receive({ number: current.task.number, kind: 'failed', cause });
    current.hasCrashed = true;
    for (const { task } of this.waiting.values()) this.send(task);
  }

  private startWorker(): Worker {
    const worker = new Worker(this.script, { resourceLimits: RESOURCE_LIMITS });
    let cause = 'The print worker stopped.';
    worker.on('message', (message: PrintMessage) => this.receive(message));
    worker.on('error', (error: unknown) => (cause = explainCrash(error)));
    worker.on('exit', () => {
      this.worker = null;
      this.restartAfter(cause);
    });
    return worker;
  }

  private receive(message: PrintMessage): void {
    const waiting = this.waiting.get(message.number);
    if (!waiting) return;
    if (message.kind === 'step')
      return void Object.assign(waiting.run, { share: message.share, note: message.note });
    if (message.kind === 'file') {
      if (waiting.onFile) return waiting.onFile(message.file);
      return void waiting.files.set(message.file.name, message.file);
    }
    this.waiting.delete(message.number);
    if (this.waiting.size === 0) this.worker?.unref();
    if (message.kind === 'done')
      waiting.resolve({ files: [...waiting.files.values()], warnings: message.warnings });
    else waiting.reject(new Error(message.cause));
  }
}
