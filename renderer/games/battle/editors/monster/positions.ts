import { valueAt } from '#shared/content/editing';
import { membersOf, stateOf } from '#shared/games/battle/editing/monster';
import { BEADS, type MonsterDefinition } from '#shared/games/battle';
import type { CardSize, Point } from '#renderer/workshop/graph/graph';
import { layOut, placesFor, cached } from '#renderer/workshop/graph/layout';

export const CARD: CardSize = { width: 164, height: 80 };

const arrange = cached(layOut, CARD);

/** One layout serves every phase, so that a state is always found in the same place. */
export function arrangedPositions(monster: MonsterDefinition): Map<string, Point> {
  const [start = ''] = membersOf(monster, 0);
  const ids = new Set([start, ...Object.keys(monster.states).sort()]);
  const exits = [...ids].flatMap((id) => {
    const state = stateOf(monster, id);
    const overrides = monster.phases.map(({ transitions }) => valueAt(transitions, [id]));
    const written = [state?.transitions, ...overrides].flatMap((transitions) =>
      BEADS.map((bead) => valueAt(transitions, [bead])),
    );
    if (state?.else !== undefined) written.push(state.else);
    return state ? [[id, written.filter((to) => typeof to === 'string')] as const] : [];
  });
  return arrange(new Map(exits));
}

export function positionsOf(monster: MonsterDefinition): Map<string, Point> {
  const written = Object.entries(monster.states).map(
    ([id, { position }]) => [id, position] as const,
  );
  return placesFor(written, CARD, () => arrangedPositions(monster));
}
