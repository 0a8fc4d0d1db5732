import { type Point } from '#shared/tabletop/grid';
import { distanceBetween, type Square } from '#shared/tabletop/squares';
import { homeOf, withVariant } from './content/ancestors';
import type { ContentIndex } from './content/content-index';
import { heroHpAt, lookupAt } from './content/difficulty';
import { adjustmentFor, describeAdjustment } from './party-size';
import { buildSheet } from './rules/build';
import { fieldOf } from './rules/field';
import { groundOf } from './rules/ground';
import { nearestFreePlace } from './rules/minions';
import {
  idFromName,
  type BattleSetup,
  type Build,
  type Difficulty,
  type HeroSetup,
  type HouseRules,
  type MonsterSetup,
  type Scenario,
} from './schema';

export interface BattlePlan {
  scenario: string;
  heroes: readonly Build[];
  /** Another boss than the scenario's. */
  monster?: string;
  /** Another map than the scenario's. */
  map?: string;
  houseRules?: HouseRules;
  difficulty?: Difficulty;
}

/** The scenario whose monsters and party sizes apply: a boss brings its own, or its parent's. */
export function castFor(
  lookup: ContentIndex,
  scenario: Scenario,
  boss: string | undefined,
): Scenario {
  if (boss === undefined || boss === scenario.monsters[0]?.monster) return scenario;
  const home = homeOf(lookup.content, [scenario, ...lookup.scenarios.all], boss);
  if (home) return withVariant(lookup, home, boss);
  const unsized = { party_sizes: [], scales_with_party: undefined };
  return { ...scenario, ...unsized, monsters: [{ monster: boss }] };
}

/** Turns the choices of the set-up screen into an opening position. */
export function planBattle(written: ContentIndex, plan: BattlePlan): BattleSetup {
  const lookup = lookupAt(written, plan.difficulty);
  const { difficulty } = lookup.content;
  const scenario = lookup.scenarios.get(plan.scenario);
  const cast = castFor(lookup, scenario, plan.monster);
  const map = lookup.maps.get(plan.map ?? scenario.map);
  const size = adjustmentFor(lookup, cast, plan.heroes.length);
  const field = fieldOf(lookup, groundOf(map));
  const placements = [...cast.monsters, ...size.monsters];

  const ids = new Set<string>();
  const claimId = (wanted: string): string => {
    let id = wanted;
    for (let number = 2; ids.has(id); number++) id = `${wanted.slice(0, 70)}-${number}`;
    ids.add(id);
    return id;
  };
  const taken: Square[] = cast.goal.kind === 'protect' && cast.goal.ward ? [cast.goal.ward] : [];
  const claimTile = (
    spawns: readonly Point[],
    index: number,
    wanted = spawns[index],
    size?: number,
  ): Point => {
    const isFree = (tile: Point): boolean =>
      taken.every((other) => distanceBetween(other, { at: tile, size }) > 0);
    const centre = wanted ?? spawns[0] ?? [0, 0];
    const tile = nearestFreePlace(field, { at: centre }, size, isFree) ?? centre;
    taken.push({ at: tile, size });
    return tile;
  };

  const heroes = plan.heroes.map((hero, index): HeroSetup => {
    const { name, description, portrait, attributes, gear, training } = hero;
    const build = {
      name,
      description,
      portrait,
      class: hero.class,
      attributes,
      gear,
      ...(training && { training }),
    };
    const max_hp =
      buildSheet(lookup, build).maxHp + size.hero_hp + heroHpAt(lookup.rules, cast, difficulty);
    const at = claimTile(map.hero_spawns, index);
    return {
      id: claimId(idFromName(name) || 'hero'),
      at,
      max_hp,
      stats: {},
      conditions: [],
      build,
    };
  });
  const monsters = placements.map(({ monster, at, facing }, index): MonsterSetup => {
    const isBoss = index === 0;
    const { size: side } = lookup.monsters.get(monster).definition;
    return {
      id: claimId(monster),
      monster,
      at: claimTile(map.monster_spawns, index, map.id === cast.map ? at : undefined, side),
      ...(facing && { facing }),
      max_hp: isBoss ? size.boss_hp : lookup.monsters.get(monster).hp,
      stats: isBoss ? size.boss_stats : {},
      conditions: isBoss ? size.boss_conditions : [],
      ...(isBoss && size.pace !== 0 && { pace: size.pace }),
      draws: [],
    };
  });

  const { name, theme, rows, legend, background } = map;
  const isOwn = cast === scenario && map.id === scenario.map;
  const bossName = lookup.monsters.get(monsters[0]?.monster ?? '').name;
  return {
    title: isOwn ? scenario.name : `${bossName}: ${name}`.slice(0, 120),
    scenario: scenario.id,
    map: { name, theme, rows, legend, ...(background && { background }) },
    heroes,
    monsters,
    goal: cast.goal,
    house_rules: plan.houseRules ?? { draw_each_turn: false },
    ...(difficulty && { difficulty }),
  };
}

/** A scenario with its own ready-made heroes. A party larger than its list starts over. */
export function planScenario(lookup: ContentIndex, id: string, heroCount?: number): BattleSetup {
  const { party, intended_heroes } = lookup.scenarios.get(id);
  const heroes = Array.from({ length: heroCount ?? intended_heroes }, (_, index) =>
    lookup.heroes.get(party[index % party.length] ?? ''),
  );
  return planBattle(lookup, { scenario: id, heroes });
}

export function quickBattle(lookup: ContentIndex): BattleSetup {
  return planScenario(lookup, lookup.rules.quick_battle);
}

/** How a scenario adjusts itself to a party of this size. */
export function describePartySize(
  lookup: ContentIndex,
  id: string,
  heroCount: number,
  boss?: string,
): string[] {
  return describeAdjustment(lookup, castFor(lookup, lookup.scenarios.get(id), boss), heroCount);
}
