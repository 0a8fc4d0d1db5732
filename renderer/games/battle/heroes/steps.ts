import type { Codex } from '../../../../shared/games/battle';
import { ATTRIBUTES, type Build } from '../../../../shared/games/battle/schema';

/** The creator's steps, each with the fields of a build that it settles. */
export const STEPS = [
  { id: 'hero', name: 'Hero', fields: ['name', 'attributes', ...ATTRIBUTES] },
  { id: 'class', name: 'Class', fields: ['class'] },
  { id: 'weapon', name: 'Weapon', fields: ['weapon'] },
  {
    id: 'equipment',
    name: 'Equipment',
    fields: ['armor', 'shield', 'accessory', 'off_hand'],
  },
  { id: 'backpack', name: 'Backpack', fields: ['backpack'] },
] as const;
export type Step = (typeof STEPS)[number];

export interface StepProps {
  codex: Codex;
  build: Build;
  onchange: (change: Partial<Build>) => void;
}

/** The reasons of the problems that concern one of these fields. */
export function reasonsAt(
  problems: { field: string; reason: string }[],
  ...fields: string[]
): string[] {
  return problems.filter(({ field }) => fields.includes(field)).map(({ reason }) => reason);
}
