import { bearing, distance, indexOf, tilesWithin, type Point } from '#shared/tabletop/grid';
import { canStand, distanceBetween, type Square } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import { NO_BEADS } from '../content/machine';
import { LIMITS } from '../schema';
import type { BattleState, Creature, Monster } from '../state';
import { startingConditions } from './conditions';
import { findCreature, isFoe, isFreeFor } from './creatures';
import { fieldOf, type Field } from './field';
import type { Play } from './play';
import { arriveAt } from './wheel';

/** A monster as its definition gives it, not yet on the wheel. */
export function createMonster(
  lookup: ContentIndex,
  definition: string,
  id: string,
  at: Point,
): Monster {
  const { name, icon, hp, phases, facing, definition: written } = lookup.monsters.get(definition);
  const { size = 1, side, parts, starts_with } = written;
  const { beads, startState } = phases[0]!;
  return {
    kind: 'monster',
    id,
    name,
    icon,
    at,
    hp,
    maxHp: hp,
    defeated: false,
    clock: 0,
    arrival: 0,
    conditions: starts_with ? startingConditions(lookup, starts_with) : [],
    bonuses: {},
    bag: beads,
    discard: NO_BEADS,
    reacted: false,
    spentTiles: [],
    definition,
    phase: 1,
    state: startState,
    windup: null,
    shaken: false,
    summoner: null,
    forcedDraws: [],
    size: size > 1 ? size : undefined,
    facing: facing ?? undefined,
    ally: side === 'heroes' || undefined,
    parts: parts && Object.fromEntries(parts.map((part) => [part.id, part.hp])),
    pace: undefined,
    peeked: undefined,
  };
}

/** The nearest tile that can be stood on and that `isFree` allows; on a tie, clockwise from north. */
export function nearestFreeTile(
  field: Field,
  centre: Point,
  isFree: (tile: Point) => boolean,
): Point | undefined {
  const farthest = Math.max(field.width, field.height);
  for (let radius = 1; radius < 2 * farthest; radius *= 2) {
    const [nearest] = tilesWithin(field, centre, radius)
      .filter((tile) => field.cost[indexOf(field, tile)] && isFree(tile))
      .sort(
        (a, b) =>
          distance(centre, a) - distance(centre, b) || bearing(centre, a) - bearing(centre, b),
      );
    if (nearest) return nearest;
  }
  return undefined;
}

/** The place nearest to `near` where all of a creature can stand; on a tie, clockwise from north. */
export function nearestFreePlace(
  field: Field,
  near: Square,
  size: number | undefined,
  isFree: (at: Point) => boolean,
): Point | undefined {
  if (!size && !near.size) return nearestFreeTile(field, near.at, isFree);
  const away = (at: Point): number => distanceBetween(near, { at, size });
  // Twice the centre of each square, which keeps it whole.
  const centre = ({ at, size: side = 1 }: Square): Point => [2 * at[0] + side, 2 * at[1] + side];
  const turn = (at: Point): number => bearing(centre(near), centre({ at, size }));
  // Of the places that overlap `near`, the least shifted is the nearest.
  const offset = (at: Point): number => (away(at) === 0 ? distance(near.at, at) : 0);
  const margin = Math.max(size ?? 1, near.size ?? 1);
  for (let radius = 1; radius < 2 * Math.max(field.width, field.height); radius *= 2) {
    const [nearest] = tilesWithin(field, near.at, radius + margin)
      .filter((at) => away(at) <= radius && canStand(field, { at, size }) && isFree(at))
      .sort((a, b) => away(a) - away(b) || offset(a) - offset(b) || turn(a) - turn(b));
    if (nearest) return nearest;
  }
  return undefined;
}

export function freePlaceFor(
  lookup: ContentIndex,
  state: BattleState,
  creature: Creature,
  near: Square,
): Point | undefined {
  return nearestFreePlace(fieldOf(lookup, state.ground), near, creature.size, (at) =>
    isFreeFor(state, creature, at),
  );
}

export function hasRoom(state: BattleState): boolean {
  return state.creatures.filter((other) => !other.defeated).length < LIMITS.creatures;
}

function nextNumber(state: BattleState, definition: string): number {
  let number = 1;
  for (const other of state.creatures) {
    if (other.kind === 'monster' && other.definition === definition) number++;
  }
  while (findCreature(state, `${definition}-${number}`)) number++;
  return number;
}

/** What an ally of the heroes summons is their ally too. */
export function summon(
  play: Play,
  summoner: Creature,
  minion: string,
  count: number,
  limit: number,
): void {
  const { lookup, state, context } = play;
  // What a fallen monster leaves behind flees with that monster's own master.
  const master =
    (summoner.defeated && summoner.kind === 'monster' && summoner.summoner) || summoner.id;
  const kept = state.creatures.filter(
    (other) =>
      other.kind === 'monster' &&
      !other.defeated &&
      other.summoner === master &&
      other.definition === minion,
  );
  for (let left = Math.min(count, limit - kept.length); left > 0 && hasRoom(state); left--) {
    const number = nextNumber(state, minion);
    const monster = createMonster(lookup, minion, `${minion}-${number}`, summoner.at);
    const at = freePlaceFor(lookup, state, monster, summoner);
    if (!at) return;
    monster.at = at;
    monster.name = `${monster.name} ${number}`;
    monster.summoner = master;
    if (!isFoe(summoner)) monster.ally = true;
    arriveAt(state, monster, state.now + lookup.rules.wheel.summon_delay);
    state.creatures.push(monster);
    context.emit({ type: 'summoned', summoner: summoner.id, monster: { ...monster } });
  }
}
