import { buildSchema, type Build, type ContentIndex } from '#shared/games/battle';
import type { RosterHero } from '#shared/protocol';

/** A hero who could join a party. */
export interface Candidate {
  /** For one of the roster, its id there. */
  key: string;
  /** Of the roster, not ready-made. */
  own: boolean;
  build: Build;
}

export function readyMadeKey(id: string): string {
  return `ready-made:${id}`;
}

/** The roster first, then the ready-made heroes. */
export function candidatesOf(lookup: ContentIndex, roster: RosterHero[]): Candidate[] {
  return [
    ...roster.map(({ id, build }) => ({ key: id, own: true, build })),
    ...lookup.heroes.all.map((hero) => ({
      key: readyMadeKey(hero.id),
      own: false,
      build: buildSchema.parse(hero),
    })),
  ];
}
