import { once } from 'node:events';
import { join } from 'node:path';
import {
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  type MessagePort,
} from 'node:worker_threads';
import { packageRoot, workerFile } from '#electron/storage/locations';

/** The `workerData` of a worker that is waited for. */
export interface WaitedTask<Input> {
  input: Input;
  /** Takes `{ result }` or `{ failure }`. */
  port: MessagePort;
  /** Set to 1 once the reply is on the port. */
  done: Int32Array;
}

const TIMEOUT_MILLISECONDS = 120_000;

type WorkerName = 'picture' | 'sheet';
type Reply<Result> = { result: Result } | { failure: string };

function start(
  name: WorkerName,
  input: unknown,
): { worker: Worker; replies: MessagePort; done: Int32Array } {
  const script = import.meta.url.endsWith('.ts')
    ? join(packageRoot(), 'electron', 'workers', `${name}.worker.ts`)
    : workerFile(name);
  const { port1: replies, port2: port } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const workerData: WaitedTask<unknown> = { input, port, done };
  const worker = new Worker(script, { workerData, transferList: [port] });
  worker.on('error', console.error);
  return { worker, replies, done };
}

function resultOf<Result>(
  name: WorkerName,
  worker: Worker,
  reply: Reply<Result> = { failure: 'it took too long' },
): Result {
  void worker.terminate();
  if ('failure' in reply) throw new Error(`A ${name} could not be read: ${reply.failure}`);
  return reply.result;
}

/** Blocks until a worker has answered. It lets synchronous code use an asynchronous library. */
export function waitFor<Result>(name: WorkerName, input: unknown): Result {
  const { worker, replies, done } = start(name, input);
  Atomics.wait(done, 0, 0, TIMEOUT_MILLISECONDS);
  return resultOf(name, worker, receiveMessageOnPort(replies)?.message as Reply<Result>);
}

/** Like `waitFor`, but the caller's thread goes on meanwhile. */
export async function askWorker<Result>(name: WorkerName, input: unknown): Promise<Result> {
  const { worker, replies } = start(name, input);
  const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
  const [reply] = await once(replies, 'message', { signal }).catch(() => []);
  return resultOf(name, worker, reply as Reply<Result>);
}
