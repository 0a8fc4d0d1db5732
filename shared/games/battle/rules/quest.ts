import { samePoint, type Point } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import type { Objective, Treasure } from '../schema';
import type { BattleState, Creature, Hero } from '../state';
import type { Play } from './play';

export function unfoundTreasure({ quest, found = [] }: BattleState): Treasure[] {
  return quest?.treasure.filter((_, index) => !found.includes(index)) ?? [];
}

/** A hero takes whatever lies on the tiles that it enters. */
export function findTreasure(play: Play, finder: Creature, path: readonly Point[]): void {
  const { state, context } = play;
  if (finder.kind !== 'hero' || finder.ward) return;
  state.quest?.treasure.forEach((treasure, index) => {
    if (state.found?.includes(index) || !path.some((tile) => samePoint(tile, treasure.at))) return;
    state.found = [...(state.found ?? []), index];
    context.emit({ type: 'treasure_found', creature: finder.id, index, treasure });
  });
}

/** The heroes that are played, without the creature they protect. */
export function partyOf(state: BattleState): Hero[] {
  return state.creatures.filter((one): one is Hero => one.kind === 'hero' && !one.ward);
}

export function wardOf(state: BattleState): Hero | undefined {
  return state.creatures.find((one): one is Hero => one.kind === 'hero' && one.ward === true);
}

/** Whether the objective would be met if the battle were won now. */
export function meetsObjective(
  lookup: ContentIndex,
  state: BattleState,
  objective: Objective,
): boolean {
  switch (objective.kind) {
    case 'all_stand':
      return partyOf(state).every((hero) => !hero.defeated);
    case 'swift':
      return state.now < (objective.rotations ?? 0) * lookup.rules.wheel.segments;
    case 'unhurt': {
      const ward = wardOf(state);
      return (ward ? [ward] : partyOf(state)).every(({ hp, maxHp }) => hp === maxHp);
    }
    case 'find_treasure':
      return unfoundTreasure(state).length === 0;
  }
}
