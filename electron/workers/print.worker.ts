import { parentPort } from 'node:worker_threads';
import { writeZip } from '../../shared/formats/zip';
import { messageOf } from '../../shared/kernel';
import { Press } from '../print/press';
import type { PrintNews, PrintTask } from '../print/print-shop';
import { produce, type Product } from '../print/production';

const press = new Press();

function tell(news: PrintNews): void {
  parentPort?.postMessage(news);
}

function carryOut({ number, job, zip, cancelled }: PrintTask): Product {
  const onStep = (share: number, note: string): void => {
    if (Atomics.load(cancelled, 0)) throw new Error('Printing was cancelled.');
    tell({ number, kind: 'step', share, note });
  };
  const product = produce(press, job, onStep);
  onStep(1, 'Finishing');
  if (!zip) return product;
  const archive = { component: 'set', name: 'print-and-play.zip', bytes: writeZip(product.files) };
  return { ...product, files: [archive] };
}

parentPort?.on('message', (task: PrintTask | null) => {
  if (!task) return parentPort?.close();
  const { number } = task;
  try {
    tell({ number, kind: 'done', product: carryOut(task) });
  } catch (error) {
    tell({ number, kind: 'failed', cause: messageOf(error) });
  } finally {
    press.clear();
  }
});
