import {
  creatureAt,
  describeTreasure,
  stackAt,
  unfoundTreasure,
  type BattleView,
  type ContentIndex,
  type Creature,
} from '#shared/games/battle';
import { samePoint, type Point } from '#shared/tabletop/grid';
import { gearInfoOf } from '../../content/gear';
import { stateName, terrainName, windupsOver } from '../../board/appearance';

export function placeName([x, y]: Point): string {
  return `tile ${x}, ${y}`;
}

export function creatureText(lookup: ContentIndex, creature: Creature): string {
  const conditions = creature.conditions.map(({ id }) => lookup.conditions.find(id)?.name ?? id);
  return [creature.name, `${creature.hp} of ${creature.maxHp} HP`, ...conditions].join(', ');
}

/** Notes about a tile's goal, treasure, wound-up attacks and dropped items. */
export function tileNotes(lookup: ContentIndex, view: BattleView, tile: Point): string[] {
  const blows = windupsOver(view, tile).map(
    (monster) => `${stateName(lookup, monster)} will strike here.`,
  );
  const items = view.dropped.filter(({ at }) => samePoint(at, tile));
  const treasure = unfoundTreasure(view).filter(({ at }) => samePoint(at, tile));
  const isGoal = view.goal.kind === 'reach' && view.goal.tile && samePoint(view.goal.tile, tile);
  return [
    ...(isGoal ? ['Bring a hero here to win.'] : []),
    ...treasure.map((one) => `Treasure: ${describeTreasure(lookup, one)}.`),
    ...blows,
    ...items.map(({ item }) => `${gearInfoOf(lookup, item).name} lies here.`),
  ];
}

/** Describes a tile for screen readers. */
export function tileText(lookup: ContentIndex, view: BattleView, tile: Point): string {
  const creature = creatureAt(view, tile);
  const terrain = stackAt(view.ground, tile).map((piece) => terrainName(lookup, piece));
  const contents = [...(creature ? [creatureText(lookup, creature)] : []), ...terrain];
  return [
    `${placeName(tile)}: ${contents.join('; ') || 'open ground'}.`,
    ...tileNotes(lookup, view, tile),
  ].join(' ');
}
