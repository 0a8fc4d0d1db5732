// What can befall a host, done to a real one: a kill in the middle of work, and a full disk.
import { deepStrictEqual, match, ok } from 'node:assert';
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { connect } from '#electron/storage/connection';
import { DATABASE_NAME } from '#electron/storage/locations';
import { CLI_ENTRY } from './build';
import type { BusyUser } from './busy-user';
import type { Caller } from './fight';
import { RunningProcess } from './running-process';
import { Scratch } from './scratch';
import { OWNER_ADDRESS } from './serve';
import { SocketClient } from './socket-client';

export interface Victim extends Caller {
  kill(): Promise<unknown>;
}

/** With `fileLimit`, no file of the process can grow past that many bytes. */
export function launchServer(data: string, fileLimit?: number): RunningProcess {
  const args = [CLI_ENTRY, 'serve', '--port', '0', '--data', data];
  if (!fileLimit) return new RunningProcess(process.execPath, args);
  const limited = `ulimit -f ${fileLimit / 512} && exec "$@"`;
  return new RunningProcess('sh', ['-c', limited, 'sh', process.execPath, ...args]);
}

export async function reach(server: RunningProcess): Promise<Victim> {
  const client = await SocketClient.connect(await server.printed(OWNER_ADDRESS));
  const gone = client.closed.then(() => Promise.reject(new Error('The host is gone.')));
  gone.catch(() => undefined);
  return {
    call: (method, params) => Promise.race([client.call(method, params), gone]),
    kill: () => server.stop('SIGKILL'),
  };
}

/** Checks a copy, so that the next host finds the files just as the kill left them. */
export function checkIntegrity(data: string): void {
  const scratch = new Scratch();
  try {
    for (const name of [DATABASE_NAME, `${DATABASE_NAME}-wal`, `${DATABASE_NAME}-journal`]) {
      if (existsSync(join(data, name))) copyFileSync(join(data, name), scratch.path(name));
    }
    using database = connect(scratch.path(DATABASE_NAME), { fileMustExist: true });
    deepStrictEqual(database.pragma('integrity_check'), [{ integrity_check: 'ok' }]);
    deepStrictEqual(database.pragma('foreign_key_check'), []);
  } finally {
    scratch.remove();
  }
}

/** Makes sure that the host has all of the user's work so far, and kills it in the midst of more. */
export async function killAtWork(host: Victim, user: BusyUser, afterMs: number): Promise<void> {
  let working: Promise<Error> | undefined;
  try {
    await user.verify(host);
    working = user.work(host);
    const failure = await Promise.race([working, setTimeout(afterMs)]);
    if (failure) throw failure;
  } finally {
    await host.kill();
    await working;
  }
}

/** The user works until the disk refuses. The host must say so, go on answering and lose nothing. */
export async function fillDisk(host: Victim, user: BusyUser): Promise<string> {
  try {
    const { message } = await user.work(host);
    ok(user.acknowledged > 0, 'The disk was full before any work was done.');
    match(message, /is full\. Everything saved before is safe/);
    await user.verify(host);
    return message;
  } finally {
    await host.kill();
  }
}

/** A host that starts afterwards has everything, and takes more. */
export async function checkAftermath(data: string, user: BusyUser): Promise<void> {
  checkIntegrity(data);
  await killAtWork(await reach(launchServer(data)), user, 100);
}
