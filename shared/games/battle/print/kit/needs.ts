import {
  SLOTS,
  buildSheet,
  expressionOf,
  findGear,
  groundOf,
  parseArea,
  specialisationOf,
  variantOf,
  type BattleSetup,
  type Build,
  type ContentIndex,
  type Effect,
  type Quantity,
} from '../..';
import { sumOf } from '#shared/kernel';
import type { Expression } from '#shared/tabletop/formula';

/** How often something is taken to happen, if nothing limits it. */
const REPEATS = 4;
const MOST_OF_A_MINION = 16;
const MOST_TERRAIN_MARKERS = 40;

/** All that can come into one fight besides the heroes' gear, by id, with how many of each at once. */
export interface Needs {
  monsters: Map<string, number>;
  /** How many creatures may bear it. */
  conditions: Map<string, number>;
  /** Markers for terrain that is added. */
  terrain: Map<string, number>;
  /** Markers for terrain that goes away. */
  gone: number;
}

/** Content that can act, and how many creatures have it. Null is whoever comes upon it. */
type Source = [data: unknown, owners: number | null];

function count(counts: Map<string, number>, id: string, more = 1): void {
  counts.set(id, (counts.get(id) ?? 0) + more);
}

/** Every effect in some content. A condition that it gives in another way counts as an `apply`. */
function* effectsIn(data: unknown, isOnce = false): Generator<[Effect, isOnce: boolean]> {
  if (typeof data !== 'object' || data === null) return;
  const entries = new Map<string, unknown>(Object.entries(data));
  if (typeof entries.get('action') === 'string') yield [data as Effect, isOnce];
  const isRare = ['battle_start', 'defeated'].includes(entries.get('when') as string);
  for (const [key, value] of entries) {
    if ((key === 'applies' || key === 'starts_with') && Array.isArray(value)) {
      const who = key === 'applies' ? 'hit' : 'self';
      for (const condition of new Set<string>(value))
        yield [{ action: 'apply', condition, who }, true];
    } else if (key !== 'difficulty') {
      const happensOnce =
        isRare || entries.get('once') === 'battle' || /^on_(enter|break)$/.test(key);
      yield* effectsIn(value, isOnce || happensOnce);
    }
  }
}

/** About the most that a number can come to, with this many heroes. */
function mostOf(quantity: Quantity, heroes: number): number {
  const most = (node: Expression): number => {
    if (node.kind === 'number') return node.value;
    if (node.kind === 'call' && node.name === 'heroes') return heroes;
    if (node.kind === 'call' && (node.name === 'min' || node.name === 'max'))
      return Math[node.name](...node.operands.map(most));
    if (node.kind !== 'binary') return REPEATS;
    const [left, right] = [most(node.left), most(node.right)];
    return node.operator === '+' ? left + right : node.operator === '*' ? left * right : left;
  };
  return typeof quantity === 'number' ? quantity : most(expressionOf(quantity));
}

export function gearOf({ gear }: Build): string[] {
  return [...SLOTS.flatMap((slot) => gear[slot] ?? []), ...gear.backpack];
}

/** The actions that a hero has or can swap in, but for the common ones. */
export function ownActionsOf(lookup: ContentIndex, build: Build): string[] {
  const ids = [
    ...buildSheet(lookup, build).actions.map(({ id }) => id),
    ...gearOf(build).flatMap((id) => findGear(lookup, id)?.actions ?? []),
  ];
  return [...new Set(ids)].filter((id) => !lookup.actions.get(id).common);
}

/** What the heroes carry and what lies on the map. */
function fixedSources(lookup: ContentIndex, setup: BattleSetup): Source[] {
  const heroes = setup.heroes.flatMap(({ build }) => {
    if (!build) return [];
    const heroClass = { ...lookup.classes.find(build.class), specialisations: [] };
    const gear = gearOf(build).map((id) => findGear(lookup, id));
    const actions = ownActionsOf(lookup, build).map((id) => lookup.actions.get(id));
    return [[heroClass, specialisationOf(lookup, build), gear, actions]];
  });
  const common = [lookup.actions.all.filter((one) => one.common), lookup.rules.unarmed];
  const braces = setup.monsters.some(
    ({ monster }) => lookup.monsters.get(monster).reaction === 'brace',
  );
  const { stacks } = groundOf(setup.map);
  return [
    ...heroes.map((data): Source => [data, 1]),
    [common, heroes.length],
    [{ starts_with: [lookup.rules.reactions.brace_condition] }, braces ? null : heroes.length],
    ...setup.monsters.map(({ conditions }): Source => [{ starts_with: conditions }, 1]),
    [stacks.flat().map((piece) => variantOf(lookup.terrain.get(piece.id), piece)), null],
  ];
}

/** What the fight's start and all that is `known` to be in it can bring into play. */
function follow(lookup: ContentIndex, setup: BattleSetup, known: Needs): Needs {
  const heroes = setup.heroes.length;
  const everyone = heroes + Number(!!setup.goal.ward) + sumOf([...known.monsters], ([, n]) => n);
  const sources = [
    ...fixedSources(lookup, setup),
    ...[...known.monsters].flatMap(([id, owners]): Source[] => {
      const { reward, ...own } = lookup.monsters.get(id).definition;
      return [
        [own, owners],
        [reward, heroes],
      ];
    }),
    ...[...known.conditions].map(([id, bearers]): Source => [lookup.conditions.get(id), bearers]),
    ...[...known.terrain.keys()].map((id): Source => [lookup.terrain.get(id).variants[0], null]),
  ];
  const { cells, stacks } = groundOf(setup.map);
  const tilesWith = (isMeant: (id: string) => boolean): number =>
    cells.filter((cell) => stacks[cell]?.some(({ id }) => isMeant(id))).length;
  const found: Needs = { monsters: new Map(), conditions: new Map(), terrain: new Map(), gone: 0 };
  const removed = new Set<string>();
  for (const { monster } of setup.monsters) count(found.monsters, monster);
  for (const [data, bearers] of sources) {
    const owners = bearers ?? everyone;
    const [limits, own] = [new Map<string, number>(), new Set<string>()];
    for (const [effect, isOnce] of effectsIn(data)) {
      const times = isOnce ? 1 : REPEATS;
      if (effect.action === 'apply' && effect.who === 'self') own.add(effect.condition);
      else if (effect.action === 'apply') count(found.conditions, effect.condition, everyone);
      else if (effect.action === 'summon' && effect.limit !== undefined) {
        const limit = mostOf(effect.limit, heroes);
        limits.set(effect.minion, Math.max(limit, limits.get(effect.minion) ?? 0));
      } else if (effect.action === 'summon') {
        count(found.monsters, effect.minion, owners * times * mostOf(effect.count, heroes));
      } else if (effect.action === 'terrain') {
        const { add, remove } = lookup.terrainChanges.get(effect.effect);
        const area = parseArea(effect.area);
        const side = area && 'size' in area ? 2 * area.size + 1 : Infinity;
        const tiles = effect.count === undefined ? side ** 2 : mostOf(effect.count, heroes);
        for (const id of add)
          count(found.terrain, id, owners * tiles * (effect.rotations ? 1 : times));
        for (const id of remove) removed.add(id);
      }
    }
    for (const id of own) count(found.conditions, id, owners);
    for (const [id, limit] of limits) count(found.monsters, id, owners * limit);
  }
  const capped = (counts: Map<string, number>, most: number) =>
    new Map([...counts].map(([id, wanted]) => [id, Math.min(wanted, most)]));
  return {
    monsters: capped(found.monsters, Math.max(MOST_OF_A_MINION, setup.monsters.length)),
    conditions: capped(found.conditions, everyone),
    terrain: capped(found.terrain, MOST_TERRAIN_MARKERS),
    gone: tilesWith((id) => removed.has(id) || lookup.terrain.get(id).uses !== 'always'),
  };
}

export function needsOf(lookup: ContentIndex, setup: BattleSetup): Needs {
  let known: Needs = { monsters: new Map(), conditions: new Map(), terrain: new Map(), gone: 0 };
  const totalOf = ({ monsters, conditions, terrain }: Needs): number =>
    sumOf([...monsters, ...conditions, ...terrain], ([, wanted]) => wanted + 1);
  // A minion may summon others, and a condition may give another. Counts only rise, to their caps.
  for (let before = -1; totalOf(known) > before; known = follow(lookup, setup, known))
    before = totalOf(known);
  return known;
}
