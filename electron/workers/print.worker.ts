import { parentPort } from 'node:worker_threads';
import { writeZip } from '#shared/content/files/zip';
import { messageOf } from '#shared/kernel';
import { freeBitmaps } from '#electron/print/png';
import { Typesetter } from '#electron/print/typesetter';
import type { PrintMessage, PrintTask } from '#electron/print/print-queue';
import { printFiles, type PrintedFile } from '#electron/print/print-files';

const typesetter = new Typesetter();

function tell(message: PrintMessage): void {
  parentPort?.postMessage(message);
}

async function carryOut({ number, job, zip, cancelled }: PrintTask): Promise<string[]> {
  const onStep = (share: number, note: string): void => {
    if (Atomics.load(cancelled, 0)) throw new Error('Printing was cancelled.');
    tell({ number, kind: 'step', share, note });
  };
  const warnings = new Set<string>();
  const archived: PrintedFile[] = [];
  for (const file of printFiles(typesetter, job, warnings, onStep)) {
    if (zip) archived.push(file);
    else tell({ number, kind: 'file', file });
    await freeBitmaps();
  }
  onStep(1, 'Finishing');
  if (zip) {
    const file = { component: 'set', name: 'print-and-play.zip', bytes: writeZip(archived) };
    tell({ number, kind: 'file', file });
  }
  return [...warnings];
}

async function take(task: PrintTask | null): Promise<void> {
  if (!task) return parentPort?.close();
  const { number } = task;
  try {
    tell({ number, kind: 'done', warnings: await carryOut(task) });
  } catch (error) {
    tell({ number, kind: 'failed', cause: messageOf(error) });
  } finally {
    typesetter.clear();
  }
}

let queue = Promise.resolve();
parentPort?.on('message', (task: PrintTask | null) => void (queue = queue.then(() => take(task))));
