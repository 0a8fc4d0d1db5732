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

/** Blocks until a worker has answered. It lets synchronous code use an asynchronous library. */
export function waitFor<Result>(name: 'picture' | 'sheet', input: unknown): Result {
  const script = import.meta.url.endsWith('.ts')
    ? join(packageRoot(), 'electron', 'workers', `${name}.worker.ts`)
    : workerFile(name);
  const { port1, port2: port } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const workerData: WaitedTask<unknown> = { input, port, done };
  const worker = new Worker(script, { workerData, transferList: [port] });
  worker.on('error', console.error);
  Atomics.wait(done, 0, 0, TIMEOUT_MILLISECONDS);
  const reply = (receiveMessageOnPort(port1)?.message ?? { failure: 'it took too long' }) as
    { result: Result } | { failure: string };
  void worker.terminate();
  if ('failure' in reply) throw new Error(`A ${name} could not be read: ${reply.failure}`);
  return reply.result;
}
