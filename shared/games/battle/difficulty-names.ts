// Apart from the schemas, since Home shows these before any rules are loaded.

/** From the easiest. Standard is the content as it is written. */
export const DIFFICULTIES = ['story', 'standard', 'heroic'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  story: 'Story',
  standard: 'Standard',
  heroic: 'Heroic',
};

export function harderThan(level: Difficulty): Difficulty | undefined {
  return DIFFICULTIES[DIFFICULTIES.indexOf(level) + 1];
}
