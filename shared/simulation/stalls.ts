import { counted } from '#shared/kernel';
import { rowsOf, STALLED, type Tally } from './tally';

/** If this many first runs all stall, the rest of a study is not played. */
export const HOPELESS_RUNS = 30;

const REASONS_SHOWN = 3;

export function isHopeless({ runs, outcomes }: Pick<Tally, 'runs' | 'outcomes'>): boolean {
  return runs === HOPELESS_RUNS && outcomes[STALLED] === runs;
}

/** Why runs were cut off, the commonest reason first. */
export function stallsOf(tally: Tally): { reason: string; runs: number }[] {
  const stalls = [...rowsOf(tally, STALLED)].map(([reason, runs]) => ({ reason, runs }));
  return stalls.sort((a, b) => b.runs - a.runs);
}

/** In sentences; none if no run stalled. */
export function describeStalls(tally: Tally): string[] {
  const reasons = stallsOf(tally)
    .slice(0, REASONS_SHOWN)
    .map(({ reason, runs }) => `${counted(runs, 'run')} stalled: ${reason}.`);
  if (!isHopeless(tally)) return reasons;
  return [...reasons, `The first ${HOPELESS_RUNS} runs all stalled, so no more were played.`];
}
