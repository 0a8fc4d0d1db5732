import type { Codex } from '../content/codex';
import type { Benefit, Specialisation, Training } from '../schema';

/** Level 1 needs nothing, so the rules list only those above it. */
const FIRST_LISTED_LEVEL = 2;

export interface Level {
  level: number;
  xp: number;
  grants: Benefit;
}

export function levelsOf({ rules }: Codex): Level[] {
  const listed = rules.progression?.levels ?? [];
  return listed.map((entry, index) => ({ ...entry, level: FIRST_LISTED_LEVEL + index }));
}

export function levelAt(codex: Codex, xp: number): number {
  return levelsOf(codex).findLast((entry) => entry.xp <= xp)?.level ?? 1;
}

/** How often a hero has been granted a benefit. */
export function timesGranted(
  codex: Codex,
  training: Training | undefined,
  benefit: Benefit,
): number {
  if (!training) return 0;
  return levelsOf(codex).filter(
    ({ level, grants }) => level <= training.level && grants === benefit,
  ).length;
}

interface Trainee {
  class: string | null;
  training?: Training;
}

export function specialisationOf(codex: Codex, hero: Trainee): Specialisation | undefined {
  const chosen = hero.training?.specialisation;
  if (chosen === undefined) return undefined;
  return codex.classes.find(hero.class)?.specialisations?.find(({ id }) => id === chosen);
}

/** The ids of the class's advanced abilities, once the hero has the level for them. */
export function advancedActionsOf(codex: Codex, hero: Trainee): string[] {
  if (timesGranted(codex, hero.training, 'advanced') === 0) return [];
  return codex.classes.find(hero.class)?.advanced ?? [];
}

/** Why a hero cannot have this training, if so. */
export function trainingFault(codex: Codex, hero: Trainee): string | null {
  const { training } = hero;
  if (!training) return null;
  const highest = levelsOf(codex).at(-1)?.level ?? 1;
  if (training.level > highest) return `The highest level is ${highest}, not ${training.level}.`;
  if (training.specialisation === undefined) return null;
  if (timesGranted(codex, training, 'specialisation') === 0) {
    return `Level ${training.level} is too early for a specialisation.`;
  }
  if (specialisationOf(codex, hero)) return null;
  return `This class has no specialisation \`${training.specialisation}\`.`;
}
