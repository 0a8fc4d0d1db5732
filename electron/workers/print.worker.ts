import { parentPort } from 'node:worker_threads';
import { writeZip } from '#shared/content/files/zip';
import { loadPart } from '#shared/games/catalog';
import { messageOf } from '#shared/kernel';
import { freeBitmaps } from '#electron/print/png';
import { Typesetter } from '#electron/print/typesetter';
import type { PrintMessage, PrintTask } from '#electron/print/print-queue';
import { printFiles, type PrintedFile } from '#electron/print/print-files';

const typesetter = new Typesetter();

function send(message: PrintMessage): void {
  parentPort?.postMessage(message);
}

async function print({ number, job, zip, cancelled }: PrintTask): Promise<string[]> {
  const onStep = (share: number, note: string): void => {
    if (Atomics.load(cancelled, 0)) throw new Error('Printing was cancelled.');
    send({ number, kind: 'step', share, note });
  };
  const spec = await loadPart(job.order.game, 'print');
  if (!spec) throw new Error(`Beadwheel cannot print a game called “${job.order.game}”.`);
  const warnings = new Set<string>();
  const archived: PrintedFile[] = [];
  for (const file of printFiles(typesetter, spec, job, warnings, onStep)) {
    if (zip) archived.push(file);
    else send({ number, kind: 'file', file });
    await freeBitmaps();
  }
  onStep(1, 'Finishing');
  if (zip) {
    const file = { component: 'set', name: 'print-and-play.zip', bytes: writeZip(archived) };
    send({ number, kind: 'file', file });
  }
  return [...warnings];
}

async function take(task: PrintTask | null): Promise<void> {
  if (!task) return parentPort?.close();
  const { number } = task;
  try {
    send({ number, kind: 'done', warnings: await print(task) });
  } catch (error) {
    send({ number, kind: 'failed', cause: messageOf(error) });
  } finally {
    typesetter.clear();
  }
}

let queue = Promise.resolve();
parentPort?.on('message', (task: PrintTask | null) => void (queue = queue.then(() => take(task))));
