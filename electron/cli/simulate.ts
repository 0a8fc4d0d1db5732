import type { Command } from 'commander';
import { counted, percent } from '#shared/kernel';
import { estimateOf, resultDocument } from '#shared/simulation';
import type { Job } from '#electron/workers/job';
import { registerExplain } from './explain';
import { describeResult } from './simulate-report';
import { printAnswer, studyCommand, type Asked } from './study-options';
import { registerTune } from './tune';
import { withPool } from './with-pool';

async function simulate(asked: Asked): Promise<void> {
  const { spec, study, question, options } = asked;
  let job: Job;
  const progress = () => {
    const { runs, rate } = estimateOf(job.tally());
    const sofar = runs > 0 ? `, ${percent(rate)} won so far` : '';
    return { share: runs / study.runs, note: `${runs} of ${study.runs}${sofar}` };
  };
  const { result: tally, seconds } = await withPool(options.workers, progress, async (pool) => {
    job = pool.start(study, { endings: Object.keys(spec.endings) });
    await job.ended;
    return job.tally();
  });
  const result = { ...question, tally };
  printAnswer(asked, seconds, resultDocument(spec, result), [
    ...describeResult(spec, result),
    `${counted(tally.runs, 'run')} in ${seconds.toFixed(1)} s (${Math.round(tally.runs / seconds)} a second)`,
  ]);
}

/** Adds `simulate`, and the two commands that share its options. */
export function registerSimulate(program: Command): void {
  studyCommand(program, 'simulate', simulate).description(
    'play many games with bots and report how they end',
  );
  registerExplain(program);
  registerTune(program);
}
