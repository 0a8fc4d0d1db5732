import { workerData } from 'node:worker_threads';
import type { NamedBytes } from '#shared/content';
import type { WaitedTask } from '#electron/threads/wait-for';

const { input, port, done } = workerData as WaitedTask<NamedBytes>;
port.postMessage(
  await import('#shared/content/sheets/sheet-files')
    .then(async ({ openSheets }) => ({ result: await openSheets(input) }))
    .catch((error: unknown) => ({ failure: String(error) })),
);
Atomics.store(done, 0, 1);
Atomics.notify(done, 0);
