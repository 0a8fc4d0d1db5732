import type { ContentIndex } from '../content/content-index';
import type { Benefit, Specialisation, Training } from '../schema';

/** Level 1 needs nothing, so the rules list only those above it. */
const FIRST_LISTED_LEVEL = 2;

export interface Level {
  level: number;
  xp: number;
  grants: Benefit;
}

export function levelsOf({ rules }: ContentIndex): Level[] {
  const listed = rules.progression?.levels ?? [];
  return listed.map((entry, index) => ({ ...entry, level: FIRST_LISTED_LEVEL + index }));
}

export function levelAt(lookup: ContentIndex, xp: number): number {
  return levelsOf(lookup).findLast((entry) => entry.xp <= xp)?.level ?? 1;
}

/** How often a hero has been granted a benefit. */
export function timesGranted(
  lookup: ContentIndex,
  training: Training | undefined,
  benefit: Benefit,
): number {
  if (!training) return 0;
  return levelsOf(lookup).filter(
    ({ level, grants }) => level <= training.level && grants === benefit,
  ).length;
}

interface Trainee {
  class: string | null;
  training?: Training;
}

export function specialisationOf(lookup: ContentIndex, hero: Trainee): Specialisation | undefined {
  const chosen = hero.training?.specialisation;
  if (chosen === undefined) return undefined;
  return lookup.classes.find(hero.class)?.specialisations?.find(({ id }) => id === chosen);
}

/** The ids of the class's advanced abilities, once the hero has the level for them. */
export function advancedActionsOf(lookup: ContentIndex, hero: Trainee): string[] {
  if (timesGranted(lookup, hero.training, 'advanced') === 0) return [];
  return lookup.classes.find(hero.class)?.advanced ?? [];
}

/** Why a hero cannot have this training, if so. */
export function trainingProblem(lookup: ContentIndex, hero: Trainee): string | null {
  const { training } = hero;
  if (!training) return null;
  const highest = levelsOf(lookup).at(-1)?.level ?? 1;
  if (training.level > highest) return `The highest level is ${highest}, not ${training.level}.`;
  if (training.specialisation === undefined) return null;
  if (timesGranted(lookup, training, 'specialisation') === 0) {
    return `Level ${training.level} is too early for a specialisation.`;
  }
  if (specialisationOf(lookup, hero)) return null;
  return `This class has no specialisation \`${training.specialisation}\`.`;
}
