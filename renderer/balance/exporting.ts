import { safeFileName } from '../../shared/formats/safe-file-name';
import { host } from '../transport';
import { attempt, toast } from '../ui';
import type { Bench, Played } from './bench.svelte';

function studiesOf(bench: Bench): Played[] {
  return bench.lives
    .filter(({ isStale }) => !isStale)
    .flatMap((live) => live.progress.flatMap((_, index) => bench.played(live, index) ?? []));
}

function jsonOf(bench: Bench): string {
  const studies = studiesOf(bench).map((study) => {
    const { label, plan, changes, seed } = study;
    return { label, plan, changes, seed, ...bench.documentOf(study) };
  });
  const checks = bench.lives.find(({ progress, isStale }) => !isStale && progress[0]?.findings)
    ?.progress[0]?.findings;
  return `${JSON.stringify({ game: bench.game, studies, checks }, null, 2)}\n`;
}

/** Saves every study that is on show. */
export async function exportResults(bench: Bench, format: 'csv' | 'json'): Promise<void> {
  if (studiesOf(bench).length === 0) return toast('There are no results to export yet.');
  const text = format === 'csv' ? bench.csvOf(studiesOf(bench)) : jsonOf(bench);
  const name = safeFileName(`${bench.title} balance`, format);
  await attempt('export the results', async () => {
    const file = await host.readFile(new File([text], name));
    if (await host.saveFile(file)) toast('The results were exported.', 'success');
  });
}
