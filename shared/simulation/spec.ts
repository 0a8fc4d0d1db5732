import { percent, type GameTypes, type Refusal } from '#shared/kernel';
import type { ContentChange } from '#shared/content/changes';
import type { Simulator } from './experiment';
import type { Mechanic } from './mechanics';
import type { Choice, Parameter, Picks, Value } from './parameters';
import type { Estimate, Histogram } from './statistics';
import { changedContent } from './study';
import type { Tally } from './tally';

/** One setting of a plan: a field of the Balance screen, and a flag of `simulate`. */
export interface PlanField {
  /** `players`, `bot` and `scenario` have flags of their own; `--set KEY=VALUE` sets any. */
  key: string;
  name: string;
  choices: Choice[];
  initial: Value;
  /** Keys of later fields that go back to their initial value when this one is picked. */
  resets?: string[];
  /** The command line passes on an id that is no choice, for the game to accept or refuse. */
  takesAnyId?: boolean;
}

/** A rate that a designer tracks, such as the win rate. */
export interface Measure extends Estimate {
  id: string;
  name: string;
  /** The target range. */
  aim?: [low: number, high: number];
  /** It is one seat's share where all play alike, so even a large change may leave it as it is. */
  isSymmetric?: boolean;
}

export type Chart = { id: string; title: string; note?: string } & (
  | {
      /** Drawn as columns if few, else as a list. `even` is the baseline rate. */
      type: 'rates';
      rates: (Estimate & { name: string })[];
      even?: number;
    }
  | { type: 'spread'; axis: string; counts: Histogram }
  | { type: 'amounts'; amounts: { name: string; note?: string; value: number }[] }
);

/** What a game supplies to appear on the Balance screen and in `beadwheel simulate`. */
export interface SimulationSpec<Content = unknown> extends Simulator<GameTypes, Content> {
  game: string;
  /** What one run is called: "game", "adventure". */
  noun: string;
  /** The simulator's endings, in words. */
  endings: Record<string, { name: string; lost?: boolean }>;
  /** For a game whose runs are long: how many the command line plays unless told. */
  usualRuns?: number;
  /** Held fixed while the skill ladder changes `bot`, such as who plays the other seats. */
  ladderPicks?: Picks;
  /** Later fields may depend on earlier picks. A key may yet be missing from `picks`. */
  fields(content: Content, picks: Picks): PlanField[];
  /** The picks that a match's set-up amounts to, by which people's results are filed. */
  picksOf?(setup: unknown, content: Content): Picks;
  /** Kinds whose items take part only if they are picked, or named by another that does. */
  optionalKinds?: readonly string[];
  /** Names exports and replays. By default the game's name does. */
  title?(content: Content, picks: Picks): string;
  /** A plan for the game's simulator. Only a game with `applyChanges` needs the changes. */
  planOf(picks: Picks, content: Content, changes: ContentChange[]): unknown;
  /** For a game whose plan carries the changes: the content as that plan will change it. */
  applyChanges?(content: Content, changes: readonly ContentChange[]): Content | Refusal;
  parameters(content: Content, picks: Picks): Parameter[];
  /** What an explanation takes away, one at a time. */
  mechanics?(content: Content, picks: Picks): Mechanic[];
  /** Keys of its own in `explain --json`, from a detailed study. */
  details?(tally: Tally): object;
  /** The first is the headline: a share of all runs. The same ids whatever the tally. */
  measures(tally: Tally, content: Content, picks: Picks): [Measure, ...Measure[]];
  charts(tally: Tally, content: Content, picks: Picks): Chart[];
  /** Keys of its own in `simulate --json`. */
  document?(tally: Tally, content: Content, picks: Picks): object;
  /** JSON and CSV layouts of its own, in place of those made from its measures and charts. */
  formats?: {
    document(result: StudyResult<Content>): object;
    csv(results: readonly (StudyResult<Content> & { label: string })[]): string;
  };
}

/** A played study. `content` has the study's changes in it. */
export interface StudyResult<Content = unknown> {
  content: Content;
  picks: Picks;
  tally: Tally;
}

/** The plan and changes that the simulator is sent. */
export function planStudy(
  spec: SimulationSpec,
  content: unknown,
  picks: Picks,
  tried: readonly ContentChange[] = [],
): { plan: unknown; changes?: ContentChange[] } {
  const changes = tried.map(({ kind, id, path, value }) => ({ kind, id, path, value }));
  const plan = spec.planOf(picks, content, changes);
  return spec.applyChanges ? { plan } : { plan, changes };
}

export function contentWith(
  spec: SimulationSpec,
  content: unknown,
  changes: readonly ContentChange[] = [],
): object | Refusal {
  const own = spec.applyChanges?.(content, changes) as object | undefined;
  return own ?? changedContent(spec, { content, changes });
}

/** A value for every field: the one that is wanted if the field offers it, or else its initial. */
export function settledPicks(spec: SimulationSpec, content: unknown, wanted: Picks): Picks {
  const picks: Record<string, Value> = {};
  for (let at = 0; ; at++) {
    const field = spec.fields(content, { ...wanted, ...picks })[at];
    if (!field) return picks;
    const { key, choices, initial } = field;
    picks[key] =
      choices.find(({ value }) => String(value) === String(wanted[key]))?.value ?? initial;
  }
}

/** `unclear`: the rate lies outside its aim, and its interval reaches into it. */
export function verdictOf(measure: Measure): 'met' | 'unclear' | 'missed' | null {
  const { aim, runs, rate, interval } = measure;
  if (!aim || runs === 0) return null;
  if (rate >= aim[0] && rate <= aim[1]) return 'met';
  return interval[1] >= aim[0] && interval[0] <= aim[1] ? 'unclear' : 'missed';
}

function describeAim([low, high]: [number, number]): string {
  if (low <= 0) return `at most ${percent(high)}`;
  return high >= 1 ? `at least ${percent(low)}` : `${percent(low)} to ${percent(high)}`;
}

/** Such as "On target: 47% to 53%". Null where `verdictOf` is. */
export function describeVerdict(measure: Measure): string | null {
  const verdict = verdictOf(measure);
  if (!verdict || !measure.aim) return null;
  const aim = describeAim(measure.aim);
  if (verdict === 'unclear') return `Too few runs to tell. Target: ${aim}`;
  return `${verdict === 'met' ? 'On' : 'Off'} target: ${aim}`;
}
