import {
  itemsOf,
  keyOf,
  needsOf,
  usersOf,
  type ContentModel,
  type ItemKey,
} from '#shared/content/editing';
import { withoutItems } from '#shared/content/editing/model';
import { changeBetween, type RateChange } from './comparison';
import type { Picks } from './parameters';
import { settledPicks, type SimulationSpec } from './spec';
import type { Play } from './study';

const MOST = 4;

interface Contents {
  before: unknown;
  after: unknown;
}

/** A set-up to play with two contents. */
export interface Matchup {
  title: string;
  picks: Picks;
  /** Only the later content has it, so there is a rate but no change. */
  isNew: boolean;
}

/** A matchup for each choice of each field, such as every scenario and every boss. */
export function matchupsOf(spec: SimulationSpec, { before, after }: Contents): Matchup[] {
  const earlier = spec.fields(before, {});
  return spec.fields(after, {}).flatMap(({ key, choices }) => {
    const known = new Set(earlier.find((field) => field.key === key)?.choices.map((c) => c.value));
    return choices.map(({ value, name }) => {
      return { title: name, picks: { [key]: value }, isNew: !known.has(value) };
    });
  });
}

/**
 * What to play to learn what some changes did: the few set-ups that have most to do with them, or
 * else the usual one. A boss or map that no scenario uses is put into the usual one.
 */
export function affectedBy(
  spec: SimulationSpec,
  model: ContentModel,
  contents: Contents,
  changes: ItemKey[],
): Matchup[] {
  const { after } = contents;
  const users = usersOf(model, after, changes).map(({ value }) => value);
  const changed = new Set<unknown>(changes.map(({ id }) => id));
  const touched = new Set<unknown>([...changed, ...users.map(({ id }) => id)]);
  const usual = settledPicks(spec, after, {});
  const holds = (picks: Picks, ids: Set<unknown>) => Object.values(picks).some((id) => ids.has(id));
  const all = matchupsOf(spec, contents).filter(({ picks }) => holds(picks, touched));
  const scenarios = all
    .filter(({ picks }) => 'scenario' in picks)
    .map((matchup) => ({ matchup, settled: settledPicks(spec, after, matchup.picks) }));
  const inScenarios = new Set(scenarios.flatMap(({ settled }) => Object.values(settled)));
  const rank = ({ matchup, settled }: { matchup: Matchup; settled: Picks }): number => {
    if (holds(matchup.picks, changed)) return 0;
    if (holds(settled, changed)) return 1;
    return settled.scenario === usual.scenario ? 2 : 3;
  };
  const others = all
    .filter(({ picks }) => !holds(picks, inScenarios))
    .map((matchup) => ({ matchup, settled: {} }));
  const matchups = [...scenarios, ...others].toSorted((a, b) => rank(a) - rank(b));
  if (matchups.length > 0) return matchups.slice(0, MOST).map(({ matchup }) => matchup);
  return [
    { title: spec.title?.(after, usual) ?? `The usual ${spec.noun}`, picks: {}, isNew: false },
  ];
}

/** The contents without what takes no part in the matchups, since each worker gets a copy. */
export function narrowedTo(
  { optionalKinds = [] }: SimulationSpec,
  model: ContentModel,
  { before, after }: Contents,
  matchups: readonly Matchup[],
): Contents {
  const picked = new Set<unknown>(matchups.flatMap(({ picks }) => Object.values(picks)));
  const narrowed = (content: unknown): unknown => {
    const all = itemsOf(model, content);
    const kept = all.filter(
      ({ kind, value }) => !optionalKinds.includes(kind) || picked.has(value.id),
    );
    const needed = new Set([...kept, ...needsOf(model, all, kept.map(keyOf))]);
    return withoutItems(content, all.filter((item) => !needed.has(item)).map(keyOf));
  };
  return { before: narrowed(before), after: narrowed(after) };
}

export function compareMatchup(
  play: Play,
  spec: SimulationSpec,
  question: Contents & { seed: number },
  { picks, isNew }: Matchup,
): (runs: number) => Promise<RateChange> {
  const before = isNew ? question.after : question.before;
  return changeBetween(play, spec, { ...question, before, picks });
}
