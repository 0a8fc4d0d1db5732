import { didYouMean, quote, type Diagnostics } from '#shared/content/diagnostics';
import { isRecord } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import {
  ARCS,
  formulasIn,
  MOMENTS,
  type Effect,
  type Option,
  type StackCounts,
  type Trigger,
} from '../schema';
import { inspectEffects } from './effects';
import { formulaProblem } from './formulas';

const STAT_GROUPS = new Set(['stats', 'boss_stats', 'allies', 'enemies', 'self', ...ARCS]);
/** Of those, the keys whose stats may include `takes`. `stats` does only in a part or a boost. */
const mayTake = (key: string, owner: object): boolean =>
  key === 'stats' ? 'on_break' in owner || 'action' in owner : key !== 'boss_stats';

function inspectStats(
  lookup: ContentIndex,
  stats: object,
  takes: boolean,
  diagnostics: Diagnostics,
): void {
  const known = [...lookup.stats.map(({ id }) => id), ...(takes ? ['takes'] : [])];
  for (const key of Object.keys(stats).filter((one) => !known.includes(one))) {
    const hint = didYouMean(key, known) || '; a new stat is declared under `extra_stats`';
    diagnostics.at(key).warning(`unknown key ${quote(key)} has no effect${hint}`);
  }
}

function inspectSpends(
  { conditions }: ContentIndex,
  spends: StackCounts,
  diagnostics: Diagnostics,
): void {
  for (const [id, count] of Object.entries(spends)) {
    if (!diagnostics.at(id).refers(conditions, id)) continue;
    const { name, stacks = 1 } = conditions.get(id);
    if (count > stacks)
      diagnostics.at(id).warning(`nobody can pay ${count} ${name}: it stacks up to ${stacks}`);
  }
}

/** The names in every formula, group of stats and cost, however deep in the value they lie. */
export function inspectNames(lookup: ContentIndex, value: unknown, diagnostics: Diagnostics): void {
  if (Array.isArray(value)) {
    return value.forEach((item, index) => inspectNames(lookup, item, diagnostics.at(index)));
  }
  if (!isRecord(value)) return;
  for (const { path, text } of formulasIn(value)) {
    const problem = formulaProblem(lookup, text);
    if (problem) diagnostics.at(...path).error(`in the formula ${quote(text)}: ${problem}`);
  }
  for (const [key, inner] of Object.entries(value)) {
    // The keys of `transitions` and `states` are the designer's own words.
    if (typeof inner !== 'object' || inner === null || key === 'transitions') continue;
    const here = diagnostics.at(key);
    if (STAT_GROUPS.has(key)) inspectStats(lookup, inner, mayTake(key, value), here);
    else if (key === 'spends') inspectSpends(lookup, inner as StackCounts, here);
    else if (key !== 'states') inspectNames(lookup, inner, here);
    else for (const [id, state] of Object.entries(inner)) inspectNames(lookup, state, here.at(id));
  }
}

export function inspectIds(
  items: readonly { id?: string }[],
  noun: string,
  diagnostics: Diagnostics,
): void {
  items.forEach(({ id }, index) => {
    if (id === undefined || items.findIndex((other) => other.id === id) === index) return;
    diagnostics.at(index, 'id').error(`there is already ${noun} ${quote(id)}; give one another id`);
  });
}

function needsTarget(effect: Effect): boolean {
  if (effect.action === 'attack') return effect.area === undefined;
  return effect.action === 'move' || ('who' in effect && effect.who === 'target');
}

type Bearer = 'hero' | 'monster' | 'anyone';

function inspectTrigger(
  lookup: ContentIndex,
  trigger: Trigger,
  bearer: Bearer,
  diagnostics: Diagnostics,
): void {
  const { when, id, beads, effects } = trigger;
  inspectEffects(lookup, effects, diagnostics.at('effects'), bearer !== 'hero', when);
  if (id === 'pass')
    diagnostics.at('id').error('`pass` declines a reaction, so it cannot be the id of one');
  if (beads?.length && bearer === 'monster') {
    diagnostics.at('beads').warning('a monster holds no beads, so it cannot pay this');
  } else if (beads?.length && id === undefined) {
    diagnostics.at('beads').warning('without an `id` this is paid without asking the player');
  }
  effects.forEach((effect, index) => {
    if (MOMENTS[when] !== null || !needsTarget(effect)) return;
    const hint = 'who' in effect ? '; set `who`, such as `who: self`' : '';
    diagnostics
      .at('effects', index)
      .warning(`this \`${effect.action}\` does nothing, since \`${when}\` has no target${hint}`);
  });
}

interface Abilities {
  starts_with?: readonly string[];
  triggers?: readonly Trigger[];
  options?: readonly Option[];
}

export function inspectAbilities(
  lookup: ContentIndex,
  { starts_with = [], triggers = [], options = [] }: Abilities,
  bearer: Bearer,
  diagnostics: Diagnostics,
): void {
  diagnostics.at('starts_with').refersToEach(lookup.conditions, starts_with);
  triggers.forEach((trigger, index) =>
    inspectTrigger(lookup, trigger, bearer, diagnostics.at('triggers', index)),
  );
  inspectIds(options, 'an option', diagnostics.at('options'));
  options.forEach(({ effects }, index) =>
    inspectEffects(lookup, effects, diagnostics.at('options', index, 'effects')),
  );
}
