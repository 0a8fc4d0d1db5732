import { valueAt } from '../../../shared/editing';
import { membersOf, stateOf } from '../../../shared/editing/monster';
import { BEADS, type MonsterDefinition } from '../../../shared/games/battle';
import { centreOf, type CardSize, type Point } from '../graph/graph';
import { freePlace, layOut } from '../graph/layout';

export const CARD: CardSize = { width: 164, height: 80 };

let latest = { key: '', places: new Map<string, Point>() };

/** One layout serves every phase, so that a state is always found in the same place. */
export function arrangedPlaces(monster: MonsterDefinition): Map<string, Point> {
  const [start = ''] = membersOf(monster, 0);
  const ids = new Set([start, ...Object.keys(monster.states).sort()]);
  const exits = [...ids].flatMap((id) => {
    const state = stateOf(monster, id);
    const overrides = monster.phases.map(({ transitions }) => valueAt(transitions, [id]));
    const written = [state?.transitions, ...overrides].flatMap((transitions) =>
      BEADS.map((bead) => valueAt(transitions, [bead])),
    );
    return state ? [[id, written.filter((to) => typeof to === 'string')] as const] : [];
  });
  // Until a place is written down this is asked again on every keystroke.
  const key = JSON.stringify(exits);
  if (key !== latest.key) latest = { key, places: layOut(new Map(exits), CARD) };
  return latest.places;
}

/** A state with no place of its own, such as one typed in the source tab, gets a free one. */
export function placesOf(monster: MonsterDefinition): Map<string, Point> {
  const states = Object.entries(monster.states);
  const places = new Map(
    states.flatMap(([id, { position }]) => (position ? [[id, position] as const] : [])),
  );
  if (places.size === 0) return arrangedPlaces(monster);
  for (const [id] of states.filter(([, { position }]) => !position)) {
    const taken = [...places.values()];
    places.set(id, freePlace(taken, centreOf(taken), CARD));
  }
  return places;
}
