import {
  arcAt,
  creatureAt,
  describeChanges,
  describeTreasure,
  machineOf,
  nameOf,
  partsOf,
  stackAt,
  standingMonsters,
  unfoundTreasure,
  type BattleView,
  type ContentIndex,
  type Creature,
} from '#shared/games/battle';
import { sentences } from '#shared/kernel';
import { samePoint, type Point } from '#shared/tabletop/grid';
import { distanceBetween } from '#shared/tabletop/squares';
import { gearInfoOf } from '../../content/gear';
import { conditionLabel, stateName, terrainName, windupsOver } from '../../board/appearance';

export function placeName([x, y]: Point): string {
  return `tile ${x}, ${y}`;
}

export function creatureText(lookup: ContentIndex, creature: Creature): string {
  const { name, hp, maxHp, size, facing, conditions } = creature;
  const monster = creature.kind === 'monster' ? creature : undefined;
  return sentences(
    name,
    monster?.ally && 'an ally',
    `${hp} of ${maxHp} HP`,
    size && `${size} by ${size} tiles`,
    facing && `facing ${facing}`,
    ...partsOf(lookup, creature).map((part) => {
      const left = monster?.parts?.[part.id];
      return `${nameOf(part)} ${left ? `${left} of ${part.hp} HP` : 'broken'}`;
    }),
    monster?.peeked && `next bead ${monster.peeked}`,
    ...conditions.map((condition) => conditionLabel(lookup, condition)),
  ).join(', ');
}

/** Which arc of each adjacent monster the tile lies in, and what that is worth. */
function arcNotes(lookup: ContentIndex, view: BattleView, at: Point): string[] {
  return standingMonsters(view)
    .filter((monster) => monster.facing && distanceBetween(monster, { at }) === 1)
    .map((monster) => {
      const arc = arcAt(monster, at);
      const changes = describeChanges(lookup, machineOf(lookup, monster).definition.arcs?.[arc]);
      return `${monster.name}'s ${arc}${changes && `: from here it ${changes}`}.`;
    });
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
    ...arcNotes(lookup, view, tile),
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
