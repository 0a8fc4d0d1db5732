import { noSuch, refuse, type Refusal } from '#shared/kernel';
import type { Square } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import { nameOf } from '../content/machine';
import type { Part, StatChanges } from '../schema';
import type { Creature } from '../state';
import { machineOf } from './creatures';
import { arcOf } from './facing';

export function partsOf(lookup: ContentIndex, creature: Creature): readonly Part[] {
  return (creature.kind === 'monster' && machineOf(lookup, creature).definition.parts) || [];
}

export function partOf(lookup: ContentIndex, creature: Creature, id: string): Part | undefined {
  return partsOf(lookup, creature).find((part) => part.id === id);
}

/** Whether an attack from there may name the part. */
export function checkPart(
  lookup: ContentIndex,
  from: Square,
  target: Creature,
  id: string,
): Refusal | null {
  const part = partOf(lookup, target, id);
  if (!part || target.kind !== 'monster') {
    const missing = noSuch(
      'part',
      id,
      partsOf(lookup, target).map((one) => one.id),
    );
    return refuse(`${target.name} has ${missing}${missing.endsWith('?') ? '' : '.'}`);
  }
  if (target.parts?.[id] === 0) return refuse(`The ${nameOf(part)} is broken already.`);
  const arc = arcOf(from, target);
  if (part.arcs.length === 0 || part.arcs.includes(arc)) return null;
  return refuse(`The ${nameOf(part)} can be attacked only from the ${part.arcs.join(' or ')}.`);
}

/** What the target's arc adds to its stats against an attack from there. */
export function arcStatsOf(
  lookup: ContentIndex,
  from: Square,
  target: Creature,
): StatChanges | undefined {
  if (target.kind !== 'monster' || !target.facing) return undefined;
  return machineOf(lookup, target).definition.arcs?.[arcOf(from, target)];
}
