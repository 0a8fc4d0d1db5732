import type { Build, ContentIndex } from '#shared/games/battle';

/** The creator's steps, each with the build fields that it edits. */
export const STEPS = [
  { id: 'hero', name: 'Hero', fields: ['name', 'attributes'] },
  { id: 'class', name: 'Class', fields: ['class'] },
  { id: 'weapon', name: 'Weapon', fields: ['gear.weapon'] },
  {
    id: 'equipment',
    name: 'Equipment',
    fields: ['gear.armor', 'gear.shield', 'gear.accessory', 'gear.off_hand'],
  },
  { id: 'backpack', name: 'Backpack', fields: ['gear.backpack'] },
] as const;
export type Step = (typeof STEPS)[number];

export interface StepProps {
  lookup: ContentIndex;
  build: Build;
  onchange: (change: Partial<Build>) => void;
}

/** The reasons of the problems that lie at or under one of these fields. */
export function reasonsAt(
  problems: { field: string; reason: string }[],
  ...fields: string[]
): string[] {
  return problems
    .filter(({ field }) => fields.some((wanted) => `${field}.`.startsWith(`${wanted}.`)))
    .map(({ reason }) => reason);
}
