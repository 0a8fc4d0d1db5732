import type { Point } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import type { IndexedTrigger } from '../content/triggers';
import { LIMITS, type Moment } from '../schema';
import type { Circumstances, Creature } from '../state';
import { areAllies, machineOf } from './creatures';
import { loadoutOf } from './loadout';
import type { Play } from './play';
import { wheelOrder } from './wheel';

// Finds the triggers that a moment sets off. `firing.ts` judges and resolves them.

const NO_CIRCUMSTANCES: Circumstances = {};

export function hasDroppedTriggers({ firings = 0 }: Play): boolean {
  return firings > LIMITS.firings;
}

/** Its own, with those of every phase; then its gear's; then its conditions'. */
export function triggersOf(lookup: ContentIndex, creature: Creature): readonly IndexedTrigger[] {
  let triggers =
    creature.kind === 'hero'
      ? loadoutOf(lookup, creature).triggers
      : lookup.triggers.of(machineOf(lookup, creature).definition);
  for (const { id } of creature.conditions) {
    const more = lookup.triggers.of(lookup.conditions.get(id));
    if (more.length > 0) triggers = [...triggers, ...more];
  }
  return triggers;
}

/** Notes one creature's triggers for a moment. They wait in `play.due` for any that come with them. */
export function noteMoment(
  play: Play,
  when: Moment,
  bearer: Creature,
  other: string | null = null,
  circumstances = NO_CIRCUMSTANCES,
  from?: Point,
): void {
  if (!play.lookup.triggers.awaits(when)) return;
  const triggers = triggersOf(play.lookup, bearer);
  for (let rank = 0; rank < triggers.length; rank++) {
    const { key: trigger, when: awaited, isReward } = triggers[rank]!;
    if (awaited !== when || (!isReward && hasDroppedTriggers(play))) continue;
    const { id } = bearer;
    const step = { kind: 'trigger', bearer: id, trigger, other, circumstances, from } as const;
    // Rewards keep the order that released matches were recorded with: the latest first.
    if (isReward) play.state.pending.push(step);
    else (play.due ??= []).push({ step, bearer, rank });
  }
}

export function noteForAll(play: Play, when: Moment, circumstances?: Circumstances): void {
  if (!play.lookup.triggers.awaits(when)) return;
  for (const one of play.state.creatures)
    if (!one.defeated) noteMoment(play, when, one, null, circumstances);
}

/** Notes what the others make of something that befalls a creature. */
export function noteForOthers(
  play: Play,
  subject: Creature,
  ofAllies: Moment,
  ofEnemies: Moment | null,
  circumstances?: Circumstances,
): void {
  const { triggers } = play.lookup;
  if (!triggers.awaits(ofAllies) && !(ofEnemies && triggers.awaits(ofEnemies))) return;
  for (const one of play.state.creatures) {
    const when = areAllies(one, subject) ? ofAllies : ofEnemies;
    if (when && one !== subject && !one.defeated)
      noteMoment(play, when, one, subject.id, circumstances);
  }
}

/** Puts the due triggers on top of the pending steps, in wheel order. False if there are none. */
export function queueDue(play: Play): boolean {
  const { due } = play;
  if (!due) return false;
  play.due = undefined;
  if (due.length > 1) due.sort((a, b) => wheelOrder(a.bearer, b.bearer) || a.rank - b.rank);
  for (let index = due.length - 1; index >= 0; index--) play.state.pending.push(due[index]!.step);
  return true;
}

/** Queues one creature's triggers, to resolve after whatever is queued next. */
export function queueMoment(
  play: Play,
  when: Moment,
  bearer: Creature,
  other?: string | null,
  circumstances?: Circumstances,
  from?: Point,
): boolean {
  noteMoment(play, when, bearer, other, circumstances, from);
  return queueDue(play);
}
