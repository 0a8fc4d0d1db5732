import {
  creatureAt,
  describeTreasure,
  stackAt,
  unfoundTreasure,
  type BattleView,
  type Codex,
  type Creature,
  type Monster,
} from '../../../../../shared/games/battle';
import { samePoint, type Point } from '../../../../../shared/tabletop/grid';
import { belongingOf } from '../gear';
import { terrainName, windupsOver } from '../looks';

export function placeName([x, y]: Point): string {
  return `tile ${x}, ${y}`;
}

export function creatureText(codex: Codex, creature: Creature): string {
  const conditions = creature.conditions.map(({ id }) => codex.conditions.find(id)?.name ?? id);
  return [creature.name, `${creature.hp} of ${creature.maxHp} HP`, ...conditions].join(', ');
}

export function stateName(codex: Codex, monster: Monster): string {
  const phase = codex.monsters.find(monster.definition)?.phases[monster.phase - 1];
  return phase?.states.get(monster.state)?.name ?? monster.state;
}

/** What lies on a tile or hangs over it, besides terrain and creatures. */
export function tileNotes(codex: Codex, view: BattleView, tile: Point): string[] {
  const blows = windupsOver(view, tile).map(
    (monster) => `${stateName(codex, monster)} will strike here.`,
  );
  const items = view.dropped.filter(({ at }) => samePoint(at, tile));
  const treasure = unfoundTreasure(view).filter(({ at }) => samePoint(at, tile));
  const isGoal = view.goal.kind === 'reach' && view.goal.tile && samePoint(view.goal.tile, tile);
  return [
    ...(isGoal ? ['Bring a hero here to win.'] : []),
    ...treasure.map((one) => `Treasure: ${describeTreasure(codex, one)}.`),
    ...blows,
    ...items.map(({ item }) => `${belongingOf(codex, item).name} lies here.`),
  ];
}

/** A tile in words, for those who cannot see the board. */
export function tileText(codex: Codex, view: BattleView, tile: Point): string {
  const creature = creatureAt(view, tile);
  const terrain = stackAt(view.ground, tile).map((piece) => terrainName(codex, piece));
  const contents = [...(creature ? [creatureText(codex, creature)] : []), ...terrain];
  return [
    `${placeName(tile)}: ${contents.join('; ') || 'open ground'}.`,
    ...tileNotes(codex, view, tile),
  ].join(' ');
}
