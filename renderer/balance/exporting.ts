import { safeFileName } from '#shared/content/files/safe-file-name';
import { resultDocument, resultsCsv } from '#shared/simulation';
import { host } from '#renderer/transport';
import { attempt, toast } from '#renderer/ui';
import type { BalanceSession, Played } from './session.svelte';

function studiesOf(session: BalanceSession): Played[] {
  const watched = session.lives
    .filter(({ isStale }) => !isStale)
    .flatMap((live) => live.progress.flatMap((_, index) => session.played(live, index) ?? []));
  return [...watched, ...session.reports.flatMap((report) => report.studies?.() ?? [])];
}

function jsonOf(session: BalanceSession): string {
  const studies = studiesOf(session).map((study) => {
    const { label, plan, changes, seed } = study;
    return { label, plan, changes, seed, ...resultDocument(session.spec, study) };
  });
  const checks = session.lives.find(({ progress, isStale }) => !isStale && progress[0]?.findings)
    ?.progress[0]?.findings;
  const more = session.reports.flatMap((report) => Object.entries(report.document?.() ?? {}));
  return `${JSON.stringify({ game: session.game, studies, checks, ...Object.fromEntries(more) }, null, 2)}\n`;
}

/** Exports every study that is shown. */
export async function exportResults(
  session: BalanceSession,
  format: 'csv' | 'json',
): Promise<void> {
  if (studiesOf(session).length === 0) return toast('There are no results to export yet.');
  const text = format === 'csv' ? resultsCsv(session.spec, studiesOf(session)) : jsonOf(session);
  const name = safeFileName(`${session.title} balance`, format);
  await attempt('export the results', async () => {
    const file = await host.readFile(new File([text], name));
    if (await host.saveFile(file)) toast('The results were exported.', 'success');
  });
}
