import {
  unfoundTreasure,
  type BattleView,
  type ContentIndex,
  type Goal,
  type Ground,
  type Treasure,
} from '#shared/games/battle';
import type { NumberedBattle } from '#shared/games/battle/campaign';
import { pointAt } from '#shared/tabletop/grid';
import type { Mark } from '#renderer/board/scene';
import { THEME_COLOURS } from './appearance';

export const GOAL_BADGES: Record<Goal['kind'], { name: string; icon: string }> = {
  defeat_boss: { name: 'Defeat the boss', icon: 'crossed-swords' },
  defeat_all: { name: 'Defeat them all', icon: 'crossed-axes' },
  survive: { name: 'Survive', icon: 'hourglass' },
  reach: { name: 'Get through', icon: 'flying-flag' },
  protect: { name: 'Protect', icon: 'checked-shield' },
  custom: { name: 'Special goal', icon: 'flying-flag' },
};

/** The boss's icon and the map's colour. A draft campaign may lack either. */
export function bossPortraitOf(
  lookup: ContentIndex,
  { battle }: Pick<NumberedBattle, 'battle'>,
): { icon: string | undefined; colour: string } {
  const scenario = lookup.scenarios.find(battle.scenario);
  const theme = lookup.maps.find(scenario?.map)?.theme ?? 'stone';
  return {
    icon: lookup.monsters.find(scenario?.monsters[0]?.monster)?.icon,
    colour: THEME_COLOURS[theme],
  };
}

export function questMarks(goal: Goal, treasure: readonly Treasure[]): Mark[] {
  const marks = treasure.map(({ at }): Mark => ({
    kind: 'pin',
    tone: 'treasure',
    at,
    icon: 'locked-chest',
  }));
  if (goal.kind !== 'reach' || !goal.tile) return marks;
  return [
    ...marks,
    { kind: 'reticle', at: goal.tile, friendly: true },
    { kind: 'pin', tone: 'goal', at: goal.tile, icon: GOAL_BADGES.reach.icon },
  ];
}

/** The tiles of each terrain that a custom goal's `win` names. */
export function goalZone({ win = '' }: Goal, ground: Ground): Mark[] {
  const named = ground.stacks.map((stack) =>
    stack.some(({ id }) => win.includes(`'${id}'`) || win.includes(`"${id}"`)),
  );
  if (!named.includes(true)) return [];
  const tiles = ground.cells.flatMap((cell, index) =>
    named[cell] ? [pointAt(ground, index)] : [],
  );
  return [{ kind: 'zone', tone: 'goal', tiles }];
}

export function questMarksOf(view: BattleView): Mark[] {
  return [...goalZone(view.goal, view.ground), ...questMarks(view.goal, unfoundTreasure(view))];
}
