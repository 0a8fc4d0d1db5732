import {
  bossOf,
  FACING,
  isFoe,
  nameOf,
  standingMonsters,
  variantOf,
  type ActiveCondition,
  type BattleView,
  type ContentIndex,
  type Creature,
  type MapTheme,
  type Monster,
  type MonsterMachine,
  type Part,
  type PlacedPiece,
  type Side,
} from '#shared/games/battle';
import { FIGURES, traitsOf } from '#shared/games/battle/art/figures';
import { capitalised } from '#shared/kernel';
import { samePoint, type Point } from '#shared/tabletop/grid';
import type { Square } from '#shared/tabletop/squares';
import { centreTile, type BoardPiece, type BoardToken } from '#renderer/board/scene';

/** By position in the party. Red is reserved for monsters. */
const HERO_COLOURS = ['#2583a8', '#3f9147', '#8259c4', '#b8861f'] as const;
export const BOSS_COLOUR = '#b8402a';
const WARD_COLOUR = '#7d8794';
const ALLY_COLOUR = '#3d8f88';
const MINION_COLOUR = '#a8603a';

export const STAT_ICONS = {
  evasion: 'dodging',
  defense: 'checked-shield',
  power: 'biceps',
  agility: 'bullseye',
  speed: 'wingfoot',
} as const;

export function extraStatLook(lookup: ContentIndex, id: string): { icon: string; meaning: string } {
  const stat = lookup.content.extra_stats.find((one) => one.id === id);
  return {
    icon: stat?.icon ?? 'star-swirl',
    meaning: stat?.description || 'Some abilities read it.',
  };
}

export function heroColour(place: number): string {
  return HERO_COLOURS[place % HERO_COLOURS.length] ?? HERO_COLOURS[0];
}

/** An allied monster is shown as the heroes are. */
export function sideOf(creature: Creature): 'hero' | 'monster' {
  return isFoe(creature) ? 'monster' : 'hero';
}

export function colourOf(view: BattleView, creature: Creature): string {
  if (creature.kind === 'hero' && creature.ward) return WARD_COLOUR;
  if (creature.kind === 'hero')
    return heroColour(view.creatures.findIndex(({ id }) => id === creature.id));
  if (creature.ally) return ALLY_COLOUR;
  return bossOf(view).id === creature.id ? BOSS_COLOUR : MINION_COLOUR;
}

/** The number at the end of a monster's name, which tells monsters of one kind apart. */
export function tagOf(creature: Creature): string | undefined {
  return creature.kind === 'monster' ? / (\d+)$/.exec(creature.name)?.[1] : undefined;
}

function startOf(part: Part, letters = 1): string {
  return Array.from(nameOf(part)).slice(0, letters).join('');
}

/** A monster's piece as it is first set down. `partHp` is for a fight under way. */
export function monsterTokenOf(
  { id, icon, definition, facing: usual }: MonsterMachine,
  at: Point,
  facing: Side | null = usual,
  partHp?: Monster['parts'],
): BoardToken {
  const { minion, side, size = 1, parts = [] } = definition;
  const ally = side === 'heroes';
  return {
    id: `${id} ${at.join()}`,
    at,
    icon,
    colour: ally ? ALLY_COLOUR : minion ? MINION_COLOUR : BOSS_COLOUR,
    rank: ally ? 'hero' : minion ? 'minion' : 'boss',
    size: size > 1 ? size : undefined,
    puppet: size > 1 ? FIGURES.get(icon) : undefined,
    facing: usual && facing ? FACING[facing] : undefined,
    parts: parts.map((part) => ({
      letter: startOf(
        part,
        parts.some((other) => other !== part && startOf(other) === startOf(part)) ? 2 : 1,
      ),
      side: part.arcs[0] ?? 'flank',
      left: partHp?.[part.id] ?? part.hp,
      full: part.hp,
    })),
  };
}

export function tokenOf(lookup: ContentIndex, view: BattleView, creature: Creature): BoardToken {
  const { id, at, icon, facing } = creature;
  return {
    ...(creature.kind === 'monster'
      ? monsterTokenOf(lookup.monsters.get(creature.definition), at, facing, creature.parts)
      : { at, rank: 'hero' }),
    id,
    icon,
    colour: colourOf(view, creature),
    tag: tagOf(creature),
    ...(creature.kind === 'monster' && { traits: traitsOf(creature), poised: !!creature.windup }),
    health: { left: creature.hp, full: creature.maxHp },
    badges: creature.conditions.map(({ id, stacks }) => {
      const condition = lookup.conditions.find(id);
      return { icon: condition?.icon ?? '', good: condition?.boon ?? false, count: stacks };
    }),
    active: !view.ending && view.turn?.actor === creature.id,
  };
}

/** A condition's name, with its stacks if it has any. */
export function conditionLabel(lookup: ContentIndex, { id, stacks }: ActiveCondition): string {
  return `${lookup.conditions.find(id)?.name ?? id}${stacks ? ` ×${stacks}` : ''}`;
}

/** The middle of a creature's top row of tiles, where its callout goes. */
export function headOf(square: Square): Point {
  return [centreTile(square)[0], square.at[1]];
}

/** The middle of its bottom row. Labels pile up from here, so a large piece's stay on it. */
export function footOf(square: Square): Point {
  return [centreTile(square)[0], square.at[1] + (square.size ?? 0.8) - 0.8];
}

export function boardPieceOf(lookup: ContentIndex, piece: PlacedPiece): BoardPiece {
  const { id, effect, facing, until } = piece;
  return { id, effect, facing, icon: lookup.terrain.find(id)?.icon, fleeting: until !== undefined };
}

export function terrainName(lookup: ContentIndex, piece: PlacedPiece): string {
  const terrain = lookup.terrain.find(piece.id);
  if (!terrain) return piece.id;
  const variant = variantOf(terrain, piece);
  if (terrain.faces) return `${terrain.name}, facing ${piece.facing ?? 'north'}`;
  if (!variant || terrain.variants.length === 1) return terrain.name;
  // Variant names carry an article, as in "a snare".
  return capitalised(variant.name.replace(/^an? /, ''));
}

/** The monsters whose wound-up blow will strike the tile. */
export function windupsOver(view: BattleView, tile: Point): Monster[] {
  return standingMonsters(view).filter(({ windup }) =>
    windup?.tiles.some((marked) => samePoint(marked, tile)),
  );
}

export function stateName(lookup: ContentIndex, monster: Monster): string {
  const phase = lookup.monsters.find(monster.definition)?.phases[monster.phase - 1];
  return phase?.states.get(monster.state)?.name ?? monster.state;
}

/** Background colour of a boss's portrait, by map theme. */
export const THEME_COLOURS: Record<MapTheme, string> = {
  stone: '#8d7250',
  forest: '#3c7d46',
  ice: '#3f8fba',
  ember: '#c2451f',
  swamp: '#6f7c2c',
  crypt: '#6e4c9c',
  sky: '#5873c4',
};
