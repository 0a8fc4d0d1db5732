import type { Params, PrintProgress, TransferredFile } from '#shared/protocol';
import { host } from '#renderer/transport';

export type JobParams = Omit<Params<'print.start'>, 'id'>;
export type Working = Extract<PrintProgress, { stage: 'working' }>;

/** The host keeps its files until the signal is aborted. */
export interface FinishedJob {
  files: number;
  warnings: string[];
  file(index: number): Promise<TransferredFile>;
}

const PAUSE_MS = 120;

/** Rejects if the job fails, or once `signal` is aborted. */
export async function runJob(
  request: JobParams,
  signal: AbortSignal,
  onProgress?: (progress: Working) => void,
): Promise<FinishedJob> {
  signal.throwIfAborted();
  const id = host.newInputId();
  // A lost cancel does no harm: the host drops jobs that are no longer polled.
  signal.addEventListener(
    'abort',
    () => void host.call('print.cancel', { id }).catch(() => undefined),
  );
  await host.call('print.start', { ...request, id });
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const progress = await host.call('print.get', { id });
    signal.throwIfAborted();
    if (!progress) throw new Error('Beadwheel was restarted meanwhile. Try again.');
    if (progress.stage === 'failed') throw new Error(progress.cause);
    if (progress.stage === 'done')
      return { ...progress, file: (index) => host.call('print.export', { id, index }) };
    onProgress?.(progress);
  }
}
