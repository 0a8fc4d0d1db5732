import { percent } from '../../shared/kernel';
import type { Estimate, Study, Tally } from '../../shared/simulation';
import type { GlobalOptions } from './session';

export type SimulateOptions = GlobalOptions & {
  scenario?: string;
  monster?: string;
  map?: string;
  players?: number;
  builds?: string;
  bot?: string;
  set?: [key: string, value: string][];
  settings?: boolean;
  runs: number;
  seed: number;
  workers?: number;
};

/** Ends the command as wrong usage. */
export type Refuse = (message: string) => never;

/** What one game makes of the command's options, and how it reports on the runs. */
export interface Commission {
  study: Omit<Study, 'runs' | 'seed'>;
  title: string;
  /** What was played, as keys of the JSON. */
  about: object;
  document(tally: Tally): object;
  rows(tally: Tally): [label: string, text: string][];
}

export function describeRate({ rate, interval }: Estimate): string {
  const [low, high] = interval.map((bound) => percent(bound, 1));
  return `${percent(rate, 1)} (95% interval ${low} to ${high})`;
}

export function describeOutcomes(outcomes: Tally['outcomes']): string {
  const endings = Object.entries(outcomes).sort(([, a], [, b]) => b - a);
  return endings.map(([ending, times]) => `${ending} ${times}`).join(', ');
}
