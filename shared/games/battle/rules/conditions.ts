import type { ContentIndex } from '../content/content-index';
import type { Condition } from '../schema';
import type { ActiveCondition, Creature } from '../state';
import { isImmune, machineOf } from './creatures';
import type { Play } from './play';

export function hasCondition(creature: Creature, id: string): boolean {
  return creature.conditions.some((active) => active.id === id);
}

/** 1 for a condition that does not stack, and 0 for one that the creature lacks. */
export function stacksOf({ conditions }: Pick<Creature, 'conditions'>, id: string): number {
  for (const active of conditions) if (active.id === id) return active.stacks ?? 1;
  return 0;
}

export function conditionWith(
  lookup: ContentIndex,
  creature: Creature,
  test: (condition: Condition) => boolean,
): Condition | undefined {
  for (const { id } of creature.conditions) {
    const condition = lookup.conditions.get(id);
    if (test(condition)) return condition;
  }
  return undefined;
}

function atFullDuration(
  condition: Condition,
  stacks: number,
  potency = 0,
  fresh = false,
): ActiveCondition {
  const active = { id: condition.id, turns: condition.turns ?? null, potency, fresh };
  return condition.stacks ? { ...active, stacks: Math.min(stacks, condition.stacks) } : active;
}

/** The conditions that a creature enters a battle with. One listed twice has two stacks. */
export function startingConditions(
  lookup: ContentIndex,
  ids: readonly string[],
): ActiveCondition[] {
  return [...new Set(ids)].map((id) =>
    atFullDuration(lookup.conditions.get(id), ids.filter((other) => other === id).length),
  );
}

function setConditions(
  play: Play,
  creature: Creature,
  conditions: readonly ActiveCondition[],
  gained: string[] = [],
  reduced?: string[],
): void {
  const lost = creature.conditions
    .filter((old) => !conditions.some((kept) => kept.id === old.id))
    .map((old) => old.id);
  creature.conditions = conditions;
  const { id } = creature;
  const event = { type: 'conditions_changed', creature: id, gained, lost, conditions } as const;
  play.context.emit(reduced ? { ...event, reduced } : event);
}

/** Why a creature cannot be given a condition, if so. */
export function resistanceTo(
  lookup: ContentIndex,
  creature: Creature,
  condition: Condition,
): string | null {
  if (isImmune(lookup, creature, condition.id)) return 'it is immune';
  if (creature.kind === 'hero' || !creature.shaken || condition.skips_turn === undefined)
    return null;
  return machineOf(lookup, creature).definition.minion
    ? null
    : 'it has not acted since the last time';
}

/** Reapplying refreshes. Only a condition with `stacks` piles up. */
export function applyCondition(
  play: Play,
  creature: Creature,
  id: string,
  potency = 0,
  stacks = 1,
): void {
  if (stacks <= 0) return;
  const condition = play.lookup.conditions.get(id);
  const because = resistanceTo(play.lookup, creature, condition);
  if (because) {
    play.context.emit({ type: 'resisted', creature: creature.id, what: condition.name, because });
    return;
  }
  const fresh = condition.counts_down === 'turn_end' && play.state.turn?.actor === creature.id;
  const others = creature.conditions.filter((active) => active.id !== id);
  const active = atFullDuration(condition, stacksOf(creature, id) + stacks, potency, fresh);
  setConditions(play, creature, [...others, active], [id]);
}

/** A condition ends with its last stack. */
export function removeStacks(
  play: Play,
  creature: Creature,
  countOf: (id: string) => number,
): void {
  if (!creature.conditions.some(({ id }) => countOf(id) > 0)) return;
  const kept = creature.conditions.flatMap((active) => {
    const stacks = (active.stacks ?? 1) - countOf(active.id);
    return stacks <= 0 ? [] : active.stacks ? { ...active, stacks } : active;
  });
  const reduced = kept.filter(({ id }) => countOf(id) > 0).map(({ id }) => id);
  setConditions(play, creature, kept, [], reduced.length > 0 ? reduced : undefined);
}

export function removeConditions(
  play: Play,
  creature: Creature,
  test: (condition: Condition) => boolean,
): void {
  if (!conditionWith(play.lookup, creature, test)) return;
  const kept = creature.conditions.filter(({ id }) => !test(play.lookup.conditions.get(id)));
  setConditions(play, creature, kept);
}

/** Counts one of the bearer's turns off the conditions that count at this moment. */
export function countDown(play: Play, creature: Creature, moment: Condition['counts_down']): void {
  if (creature.conditions.length === 0) return;
  let changed = false;
  const kept: ActiveCondition[] = [];
  for (const active of creature.conditions) {
    if (active.turns === null || play.lookup.conditions.get(active.id).counts_down !== moment) {
      kept.push(active);
      continue;
    }
    changed = true;
    const turns = active.fresh ? active.turns : active.turns - 1;
    if (turns > 0) kept.push({ ...active, turns, fresh: false });
  }
  if (changed) setConditions(play, creature, kept);
}

/** What conditions add to the wheel cost of the creature's next turn. */
export function surchargeOf(lookup: ContentIndex, creature: Creature): number {
  let surcharge = 0;
  for (const { id, stacks = 1 } of creature.conditions)
    surcharge += lookup.conditions.get(id).wheel_cost * stacks;
  return surcharge;
}
