import { capitalised, counted } from '#shared/kernel';
import { describePlace } from '#shared/content/changes';
import type { ContentIndex } from '../content/content-index';
import { wordsOf, type MonsterMachine } from '../content/machine';
import { castFor } from '../planning';
import { countBeads } from '../rules/beads';
import { buildSheet } from '../rules/build';
import { BEADS, LIMITS, SLOTS, STATS, type BattleSetup } from '../schema';
import { applyChanges, type Place } from './changes';
import { monstersIn } from './plan';

interface FightNumber {
  /** Stays the same when another set-up moves the number to another place. */
  key: string;
  group: string;
  name: string;
  place: Place;
  value: number;
  /** Limits that the schema does not know. */
  least?: number;
  most?: number;
}

type Path = Place['path'];

/** Path segments that are left out of a parameter's name. */
const SILENT = ['states', 'stats', 'effects', 'on_enter', 'attack', 'beads'];
/** Keys that are not quantities, or that get a parameter of their own. */
const PASSED_OVER = ['hands', 'hp', 'threshold', 'beads'];

/** Each number under a node, with its path and the words that name it. */
function numbersIn(node: unknown, path: Path, words: string[]): [Path, string, number][] {
  const size = path.at(-1) === 'area' ? /\d+/.exec(String(node))?.[0] : undefined;
  if (size !== undefined) return [[path, `${words.join(', ')} size`, Number(size)]];
  if (typeof node === 'number') return [[path, words.join(', '), node]];
  if (typeof node !== 'object' || node === null) return [];
  if (Array.isArray(node)) {
    return node.flatMap((item: { action?: string }, index) => {
      const alike = node.filter((other: typeof item) => other.action === item.action).length;
      const word = `${item.action} effect${alike > 1 ? ` ${index + 1}` : ''}`;
      return numbersIn(item, [...path, index], [...words, word]);
    });
  }
  return Object.entries(node).flatMap(([key, child]) => {
    if (PASSED_OVER.includes(key)) return [];
    const more = SILENT.includes(key) ? [] : [key.replaceAll('_', ' ')];
    return numbersIn(child, [...path, key], [...words, ...more]);
  });
}

function numberAt(group: string, name: string, place: Place, value: number): FightNumber {
  return { key: describePlace(place), group, name: capitalised(name), place, value };
}

function monsterNumbers(monster: MonsterMachine): FightNumber[] {
  const { id, name: group, definition, phases } = monster;
  const number = (path: Path, name: string, value: number): FightNumber =>
    numberAt(group, name, { kind: 'monsters', id, path }, value);
  const under = (node: unknown, path: Path, ...words: string[]): FightNumber[] =>
    numbersIn(node, path, words).map((found) => number(...found));
  const bag = (beads: typeof definition.beads, path: Path, prefix: string): FightNumber[] =>
    beads === undefined
      ? []
      : BEADS.map((bead) => {
          const others = countBeads(beads) - beads[bead];
          const limits = { least: others > 0 ? 0 : 1, most: LIMITS.beads - others };
          return { ...number([...path, bead], `${prefix}${bead} beads`, beads[bead]), ...limits };
        });

  const [first] = definition.phases;
  const hpPath = definition.hp === undefined ? ['phases', 0, 'hp'] : ['hp'];
  const moves = new Map(phases.flatMap((phase) => [...phase.states]));
  return [
    { ...number(hpPath, 'HP', monster.hp), key: `hp of ${id}` },
    // What the first phase sets for itself hides the monster's own number.
    ...STATS.filter((stat) => first?.stats[stat] === undefined).map((stat) => {
      const isBonus = stat === 'power' || stat === 'agility';
      const one = number(['stats', stat], isBonus ? `${stat} bonus` : stat, phases[0]!.stats[stat]);
      return isBonus ? one : { ...one, least: 0 };
    }),
    ...(first?.beads ? [] : bag(definition.beads, ['beads'], '')),
    ...[...moves.values()].flatMap(({ id: state, name, definition: written, wheelCost }) =>
      under({ ...written, wheel_cost: wheelCost }, ['states', state], name),
    ),
    ...definition.phases.flatMap((phase, index) => {
      const [path, { name }] = [['phases', index], phases[index]!];
      const begins = {
        ...number([...path, 'threshold'], `${name}, threshold`, phase.threshold),
        least: Math.floor(phases[index + 1]?.threshold ?? 0) + 1,
        most: Math.ceil(phases[index - 1]?.threshold ?? 0) - 1,
      };
      const beads = bag(phase.beads, [...path, 'beads'], `${name}, `);
      return [...(index > 0 ? [begins] : []), ...beads, ...under(phase, path, name)];
    }),
    ...(['reaction', 'aura', 'reward'] as const).flatMap((key) =>
      under(definition[key], [key], key),
    ),
  ];
}

/** What the scenario sets for a party of this size. Its `boss_hp` hides the monster's own HP. */
function partySizeNumbers(
  lookup: ContentIndex,
  setup: BattleSetup,
  boss: MonsterMachine,
): FightNumber[] {
  const cast = castFor(lookup, lookup.scenarios.get(setup.scenario ?? ''), boss.id);
  if (!lookup.scenarios.all.includes(cast)) return [];
  const heroes = setup.heroes.length;
  const size = cast.party_sizes.find((one) => one.heroes === heroes);
  const against = `against ${counted(heroes, 'hero', 'heroes')}`;
  const number = (path: Path, name: string, value = 0): FightNumber => {
    const place: Place = { kind: 'scenarios', id: cast.id, path: ['party_sizes', heroes, ...path] };
    return { ...numberAt(`Scenario, ${against}`, name, place, value), key: path.join('.') };
  };
  const hp = number(['boss_hp'], `HP ${against}`, size?.boss_hp);
  return [
    ...(size?.boss_hp === undefined ? [] : [{ ...hp, key: `hp of ${boss.id}`, group: boss.name }]),
    number(['hero_hp'], 'extra hero HP', size?.hero_hp),
    ...STATS.map((stat) =>
      number(['boss_stats', stat], `extra boss ${stat}`, size?.boss_stats[stat]),
    ),
  ];
}

/**
 * Every number of a fight's monsters, scenario, gear and actions, the boss's HP first. With
 * `anyBuild`, all gear and actions; otherwise those of the set-up's heroes.
 */
export function battleParameters(
  lookup: ContentIndex,
  setup: BattleSetup,
  anyBuild = false,
): (FightNumber & { label: string; range(span: number): [number, number] })[] {
  const monsters = monstersIn(lookup, setup);
  const builds = setup.heroes.flatMap((hero) => hero.build ?? []);
  const gear = builds.flatMap(({ gear }) => [...SLOTS.map((slot) => gear[slot]), ...gear.backpack]);
  const spares = gear.flatMap((id) => lookup.weapons.find(id)?.actions ?? []);
  const known = builds.flatMap((build) => buildSheet(lookup, build).actions.map(({ id }) => id));
  const used = { weapons: gear, items: gear, actions: [...known, ...spares] };

  const heroNumbers = (['weapons', 'items', 'actions'] as const).flatMap((kind) =>
    lookup.content[kind].flatMap(({ id, name, ...item }) => {
      if (!anyBuild && !used[kind].includes(id)) return [];
      return numbersIn(item, [], [name])
        .filter(([, , value]) => kind !== 'items' || value !== 0)
        .map(([path, words, value]) => numberAt(wordsOf(kind), words, { kind, id, path }, value));
    }),
  );
  const bySize = monsters[0] ? partySizeNumbers(lookup, setup, monsters[0]) : [];
  const inForce = (number: FightNumber): FightNumber =>
    bySize.find(({ key }) => key === number.key) ?? number;
  const all = new Set([
    ...monsters.flatMap(monsterNumbers).map(inForce),
    ...bySize,
    ...heroNumbers,
  ]);
  return [...all].map((number) => {
    const { group, name, place } = number;
    const label = ['monsters', 'scenarios'].includes(place.kind) ? `${group}: ${name}` : name;
    return { ...number, label, range: (span: number) => rangeOf(lookup, number, span) };
  });
}

/** The values within `span` of its own that a number can be set to. */
function rangeOf(
  lookup: ContentIndex,
  number: FightNumber,
  span: number,
): [from: number, to: number] {
  const { place, least = -Infinity, most = Infinity } = number;
  const own = Math.round(number.value);
  const fits = (value: number) =>
    !('reason' in applyChanges(lookup.content, [{ ...place, value }]));
  /** The allowed values are contiguous, so a binary search finds the limit. */
  const farthest = (good: number, wanted: number): number => {
    if (fits(wanted)) return wanted;
    if (Math.abs(wanted - good) <= 1) return good;
    const middle = Math.round((good + wanted) / 2);
    return fits(middle) ? farthest(middle, wanted) : farthest(good, middle);
  };
  return [
    farthest(own, Math.min(own, Math.max(least, own - span))),
    farthest(own, Math.max(own, Math.min(most, own + span))),
  ];
}
