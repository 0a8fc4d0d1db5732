import { standeesFor, type ContentIndex, type Room } from '#shared/games/companion';

/** Such as "Wolf × 3 (1 elite), Archer × 1". */
export function describeStandees(lookup: ContentIndex, rooms: Room[], characters: number): string {
  const counts = standeesFor(rooms, characters).map(({ monster, normal, elite }) => {
    const name = lookup.monsters.find(monster)?.name ?? monster;
    return `${name} × ${normal + elite}${elite > 0 ? ` (${elite} elite)` : ''}`;
  });
  return counts.join(', ') || 'No monsters';
}
