import { picturesUsedBy } from '#shared/content';
import type { PrintProgress } from '#shared/protocol';
import type { PrintRun, PrintQueue } from '#electron/print/print-queue';
import type { PrintResult } from '#electron/print/print-files';
import type { Service, ServiceContext } from './service';
import { UserError } from './user-error';

interface OpenJob {
  run: PrintRun;
  outcome: PrintResult | Error | null;
  lease: NodeJS.Timeout;
}

/** Long enough to study a preview, which is fetched page by page. */
const LEASE_MILLISECONDS = 15 * 60_000;

function progressOf({ run, outcome }: OpenJob): PrintProgress {
  if (!outcome) return { stage: 'working', share: run.share, note: run.note };
  if (outcome instanceof Error) return { stage: 'failed', cause: outcome.message };
  return { stage: 'done', files: outcome.files.length, warnings: outcome.warnings };
}

export function printService(
  { storage, library }: ServiceContext,
  queue: PrintQueue,
): Service<'print'> {
  const jobs = new Map<string, OpenJob>();

  function drop(id: string): null {
    jobs.get(id)?.run.cancel();
    clearTimeout(jobs.get(id)?.lease);
    jobs.delete(id);
    return null;
  }

  return {
    'print.start'({ id, order, drafts, output }) {
      const content = library.withDrafts(order.game, drafts);
      const pictures = picturesUsedBy(content).flatMap((hash) => storage.pictures.get(hash) ?? []);
      drop(id);
      const run = queue.start(
        { order, content, pictures, preview: output === 'pages' },
        output === 'zip',
      );
      const job: OpenJob = {
        run,
        outcome: null,
        lease: setTimeout(drop, LEASE_MILLISECONDS, id).unref(),
      };
      const keep = (outcome: PrintResult | Error): void => void (job.outcome = outcome);
      run.ended.then(keep, keep);
      jobs.set(id, job);
      return null;
    },
    'print.get'({ id }) {
      const job = jobs.get(id);
      job?.lease.refresh();
      return job ? progressOf(job) : null;
    },
    'print.export'({ id, index }) {
      const job = jobs.get(id);
      const file = job?.outcome instanceof Error ? undefined : job?.outcome?.files[index];
      if (!job || !file) throw new UserError('Those pages are no longer kept. Print them again.');
      job.lease.refresh();
      return { name: file.name, base64: Buffer.from(file.bytes).toString('base64') };
    },
    'print.cancel': ({ id }) => drop(id),
  };
}
