import { Worker } from 'node:worker_threads';
import type { Seat } from '#shared/kernel';
import { workerFile } from '#electron/storage/locations';

/** All that a seat's bot is told. The match's state and streams stay with the host. */
export interface BotQuestion {
  game: string;
  content: unknown;
  setup: unknown;
  view: unknown;
  seat: Seat;
  /** Of the bot's own random stream. */
  position: number;
}

/** Lets slow bots think off the host's thread. It starts with the first question. */
export class BotThread {
  private worker: Worker | null = null;
  /** The worker answers in the order of the questions. */
  private readonly waiting: { resolve(input: unknown): void; reject(error: unknown): void }[] = [];

  constructor(private readonly script = workerFile('bot')) {}

  choose(question: BotQuestion): Promise<unknown> {
    this.worker ??= this.start();
    this.worker.postMessage(question);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  close(reason: unknown = new Error('The host was closed.')): void {
    void this.worker?.terminate();
    this.worker?.removeAllListeners('message');
    this.worker = null;
    for (const waiter of this.waiting.splice(0)) waiter.reject(reason);
  }

  private start(): Worker {
    const worker = new Worker(this.script);
    worker.on('message', (input: unknown) => this.waiting.shift()?.resolve(input));
    worker.on('error', (error) => this.close(error));
    worker.unref();
    return worker;
  }
}
