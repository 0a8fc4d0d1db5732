import { safeFileName } from '../../../../shared/formats';
import { battleCsv, battleDocument } from '../../../../shared/simulation';
import { host } from '../../../transport';
import { attempt, toast } from '../../../ui';
import type { Bench } from './bench.svelte';

/** Every study that is on show, with the runs that it has so far. */
function studiesOf(bench: Bench) {
  return bench.lives.flatMap((live) =>
    (live.isStale ? [] : (live.request?.studies ?? [])).flatMap(({ label, plan, seed }, index) => {
      const report = bench.reportOf(live, index);
      return report ? { label, plan, seed, report } : [];
    }),
  );
}

function jsonOf(bench: Bench): string {
  const studies = studiesOf(bench).map(({ report, ...study }) => {
    return { ...study, ...battleDocument(report) };
  });
  const checks = bench.lives.find(({ progress, isStale }) => !isStale && progress[0]?.findings)
    ?.progress[0]?.findings;
  return `${JSON.stringify({ game: 'battle', studies, checks }, null, 2)}\n`;
}

export async function exportResults(bench: Bench, format: 'csv' | 'json'): Promise<void> {
  if (studiesOf(bench).length === 0) return toast('There are no results to export yet.');
  const text = format === 'csv' ? battleCsv(studiesOf(bench)) : jsonOf(bench);
  const name = safeFileName(`${bench.staging?.setup.title} balance`, format);
  await attempt('export the results', async () => {
    const file = await host.readFile(new File([text], name));
    if (await host.saveFile(file)) toast('The results were exported.', 'success');
  });
}
