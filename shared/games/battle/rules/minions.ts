import { bearing, distance, indexOf, tilesWithin, type Point } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import { NO_BEADS } from '../content/machine';
import { LIMITS, type EffectOf } from '../schema';
import type { BattleState, Creature, Monster } from '../state';
import { creatureAt, findCreature, standingMonsters } from './creatures';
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
  const { name, icon, hp, phases } = lookup.monsters.get(definition);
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
    conditions: [],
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

function nextNumber(state: BattleState, definition: string): number {
  let number = 1;
  for (const other of state.creatures) {
    if (other.kind === 'monster' && other.definition === definition) number++;
  }
  while (findCreature(state, `${definition}-${number}`)) number++;
  return number;
}

export function summon(play: Play, summoner: Creature, effect: EffectOf<'summon'>): void {
  const { lookup, state, context } = play;
  const field = fieldOf(lookup, state.ground);
  const kept = standingMonsters(state).filter(
    (other) => other.summoner === summoner.id && other.definition === effect.minion,
  );
  const room = LIMITS.creatures - state.creatures.filter((other) => !other.defeated).length;
  const count = Math.min(effect.count, (effect.limit ?? Infinity) - kept.length, room);
  for (let made = 0; made < count; made++) {
    const at = nearestFreeTile(field, summoner.at, (tile) => !creatureAt(state, tile));
    if (!at) return;
    const number = nextNumber(state, effect.minion);
    const monster = createMonster(lookup, effect.minion, `${effect.minion}-${number}`, at);
    monster.name = `${monster.name} ${number}`;
    monster.summoner = summoner.id;
    arriveAt(state, monster, state.now + lookup.rules.wheel.summon_delay);
    state.creatures.push(monster);
    context.emit({ type: 'summoned', summoner: summoner.id, monster: { ...monster } });
  }
}
