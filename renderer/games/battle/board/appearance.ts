import {
  standingMonsters,
  variantOf,
  type BattleView,
  type ContentIndex,
  type Creature,
  type MapTheme,
  type Monster,
  type PlacedPiece,
} from '#shared/games/battle';
import { capitalised } from '#shared/kernel';
import { samePoint, type Point } from '#shared/tabletop/grid';
import type { BoardPiece, BoardToken } from '#renderer/board/scene';

/** By position in the party. Red is reserved for monsters. */
const HERO_COLOURS = ['#2583a8', '#3f9147', '#8259c4', '#b8861f'] as const;
export const BOSS_COLOUR = '#b8402a';
const WARD_COLOUR = '#7d8794';
const MINION_COLOUR = '#a8603a';

export const STAT_ICONS = {
  evasion: 'dodging',
  defense: 'checked-shield',
  power: 'biceps',
  agility: 'bullseye',
  speed: 'wingfoot',
} as const;

export function heroColour(place: number): string {
  return HERO_COLOURS[place % HERO_COLOURS.length] ?? HERO_COLOURS[0];
}

function rankOf(lookup: ContentIndex, creature: Creature): BoardToken['rank'] {
  if (creature.kind === 'hero') return 'hero';
  return lookup.monsters.find(creature.definition)?.definition.minion ? 'minion' : 'boss';
}

export function colourOf(view: BattleView, creature: Creature): string {
  if (creature.kind === 'hero' && creature.ward) return WARD_COLOUR;
  if (creature.kind === 'hero')
    return heroColour(view.creatures.findIndex(({ id }) => id === creature.id));
  const boss = view.creatures.find(({ kind }) => kind === 'monster');
  return boss?.id === creature.id ? BOSS_COLOUR : MINION_COLOUR;
}

/** The number at the end of a monster's name, which tells monsters of one kind apart. */
export function tagOf(creature: Creature): string | undefined {
  return creature.kind === 'monster' ? / (\d+)$/.exec(creature.name)?.[1] : undefined;
}

export function tokenOf(lookup: ContentIndex, view: BattleView, creature: Creature): BoardToken {
  return {
    id: creature.id,
    at: creature.at,
    icon: creature.icon,
    colour: colourOf(view, creature),
    rank: rankOf(lookup, creature),
    tag: tagOf(creature),
    health: { left: creature.hp, full: creature.maxHp },
    badges: creature.conditions.map(({ id }) => {
      const condition = lookup.conditions.find(id);
      return { icon: condition?.icon ?? '', good: condition?.boon ?? false };
    }),
    active: !view.ending && view.turn?.actor === creature.id,
  };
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
