import { picturesUsedBy } from '#shared/content';
import { parseItem, withItems, type Item } from '#shared/content/editing';
import type { PrintProgress } from '#shared/protocol';
import type { PrintRun, PrintQueue } from '#electron/print/print-queue';
import type { PrintResult } from '#electron/print/print-files';
import { modelOf } from './library';
import type { Service, ServiceContext } from './service';
import { UserError } from './user-error';
import { contentAt } from './versions';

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

function versionOf(context: ServiceContext, game: string, name: string, drafts: Item[]): unknown {
  const version = context.storage.history.versions(game).find((one) => one.name === name);
  if (!version) throw new UserError(`There is no version “${name}”.`);
  const items = drafts.flatMap((item) => parseItem(modelOf(game), item).item ?? []);
  return withItems(contentAt(context, game, version.revision), items);
}

export function printService(context: ServiceContext, queue: PrintQueue): Service<'print'> {
  const { storage, library } = context;
  const jobs = new Map<string, OpenJob>();

  function drop(id: string): null {
    jobs.get(id)?.run.cancel();
    clearTimeout(jobs.get(id)?.lease);
    jobs.delete(id);
    return null;
  }

  return {
    'print.content.get': ({ game, drafts }) => library.withDrafts(game, drafts),
    'print.start'({ id, order, drafts, unchanged, output }) {
      const content = library.withDrafts(order.game, drafts);
      const earlier = order.since && versionOf(context, order.game, order.since, unchanged);
      const pictures = picturesUsedBy(content).flatMap((hash) => storage.pictures.get(hash) ?? []);
      drop(id);
      const run = queue.start(
        { order, content, earlier, pictures, preview: output === 'pages' },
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
