import { buildSchema, type Build, type ContentIndex } from '#shared/games/battle';
import type { RosterHero } from '#shared/games/battle/contract';

/** A hero who could join a party. */
export interface Candidate {
  /** The roster id, or `readyMadeKey` of a ready-made hero. */
  key: string;
  /** True for the user's heroes, false for ready-made ones. */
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
