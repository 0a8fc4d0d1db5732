import { findIn } from '#shared/content/item-index';
import { withDistinctNames } from '#shared/content/packs/inheritance';
import { capitalised, counted } from '#shared/kernel';
import { describePlace } from '#shared/content/changes';
import type { ContentIndex } from '../content/content-index';
import { wordsOf, type MonsterMachine } from '../content/machine';
import { hpEntryFor } from '../party-size';
import { castFor } from '../planning';
import { countBeads } from '../rules/beads';
import { BEADS, LIMITS, STATS, type BattleSetup, type Stat } from '../schema';
import { applyChanges, type Place } from './changes';
import { inPlay } from './in-play';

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
  isNoLever?: boolean;
  alias?: string;
}

type Path = Place['path'];

/** Path segments that are left out of a parameter's name. */
const SILENT = [
  'states',
  'stats',
  'effects',
  'on_enter',
  'attack',
  'triggers',
  'parts',
  'options',
  'variants',
  'arcs',
  'amount',
];
/** Keys that are not quantities, or that get a parameter of their own. */
const PASSED_OVER = [
  'hands',
  'threshold',
  'beads',
  'position',
  'goes_to',
  'specialisations',
  'at',
  'tile',
  'id',
  'name',
  'description',
  'text',
  'icon',
];

/** The first number of an area or a formula, unless it is part of a name. */
const NUMBER_IN_TEXT = /^(?:\D*[ (*/%<>=+,])?(\d+)(?![\w'"-])/;

interface Listed {
  action?: string;
  when?: string;
  id?: string;
  name?: string;
}

/** What an effect, trigger, part or option of a list is called. */
function wordFor({ action, when, id, name }: Listed): string {
  return action
    ? `${action.replaceAll('_', ' ')} effect`
    : (name ?? (id ? wordsOf(id) : when ? `${when.replaceAll('_', ' ')} trigger` : 'other cost'));
}

/** Each number under a node, with its path and the words that name it. */
function numbersIn(node: unknown, path: Path, words: string[]): [Path, string, number][] {
  const inText = typeof node === 'string' && /\W/.test(node) && NUMBER_IN_TEXT.exec(node)?.[1];
  const detail = path.at(-1) === 'area' ? 'size' : `(${String(node)})`;
  if (inText) return [[path, `${words.join(', ')} ${detail}`, Number(inText)]];
  if (typeof node === 'number') return [[path, words.join(', '), node]];
  if (typeof node !== 'object' || node === null) return [];
  if (Array.isArray(node)) {
    return node.flatMap((item: Listed, index) => {
      if (typeof item !== 'object') return [];
      const alike = node.filter((other: Listed) => wordFor(other) === wordFor(item)).length;
      const word = `${wordFor(item)}${alike > 1 ? ` ${index + 1}` : ''}`;
      return numbersIn(item, [...path, index], [...words, word]);
    });
  }
  return Object.entries(node).flatMap(([key, child]) => {
    if (PASSED_OVER.includes(key)) return [];
    const more = SILENT.includes(key) ? [] : [key === 'hp' ? 'HP' : key.replaceAll('_', ' ')];
    // A variant of terrain has a full name of its own.
    return numbersIn(child, [...path, key], key === 'variants' ? [] : [...words, ...more]);
  });
}

function numberAt(group: string, name: string, place: Place, value: number): FightNumber {
  return { key: describePlace(place), group, name: capitalised(name), place, value };
}

/** A monster's HP goes by the same keys wherever it is set. */
function hpKeys(id: string): Pick<FightNumber, 'key' | 'alias'> {
  return { key: `hp of ${id}`, alias: describePlace({ kind: 'monsters', id, path: ['hp'] }) };
}

function monsterNumbers(monster: MonsterMachine, group: string): FightNumber[] {
  const { id, definition, phases } = monster;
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
    { ...number(hpPath, 'HP', monster.hp), ...hpKeys(id) },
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
      return [
        ...(index > 0 ? [begins] : []),
        ...beads,
        ...under({ ...phase, hp: undefined }, path, name),
      ];
    }),
    ...(['reaction', 'aura', 'reward'] as const).flatMap((key) =>
      under(definition[key], [key], key),
    ),
    ...(['triggers', 'parts', 'arcs'] as const).flatMap((key) => under(definition[key], [key])),
    ...Object.entries(definition.stats)
      .filter(([stat]) => !STATS.includes(stat as Stat))
      .flatMap(([stat, value]) => under(value, ['stats', stat], wordsOf(stat))),
  ];
}

/** What the scenario sets for a party of this size. Its `boss_hp` hides the monster's own HP. */
function partySizeNumbers(
  lookup: ContentIndex,
  setup: BattleSetup,
  boss: MonsterMachine,
  group: string,
): FightNumber[] {
  const cast = castFor(lookup, lookup.scenarios.get(setup.scenario ?? ''), boss.id);
  if (!lookup.scenarios.all.includes(cast)) return [];
  const heroes = setup.heroes.length;
  const size = cast.party_sizes.find((one) => one.heroes === heroes);
  const against = (count: number): string => `against ${counted(count, 'hero', 'heroes')}`;
  const number = (path: Path, name: string, value = 0, count = heroes): FightNumber => {
    const place: Place = { kind: 'scenarios', id: cast.id, path: ['party_sizes', count, ...path] };
    return { ...numberAt(`Scenario, ${against(count)}`, name, place, value), key: path.join('.') };
  };
  const entry = hpEntryFor(lookup, cast, heroes);
  const hp =
    entry && number(['boss_hp'], `HP ${against(entry.heroes)}`, entry.boss_hp, entry.heroes);
  return [
    ...(hp ? [{ ...hp, ...hpKeys(boss.id), group }] : []),
    number(['hero_hp'], 'extra hero HP', size?.hero_hp),
    ...STATS.map((stat) => ({
      ...number(['boss_stats', stat], `extra boss ${stat}`, size?.boss_stats[stat]),
      isNoLever: boss.definition.phases.every(({ stats }) => stats[stat] === undefined),
    })),
    ...numbersIn(cast.goal, ['goal'], []).map(([path, words, value]) =>
      numberAt('Goal', words, { kind: 'scenarios', id: cast.id, path }, value),
    ),
  ];
}

/**
 * Every number of a fight's monsters, scenario, gear, actions, conditions and terrain, the boss's HP first. With
 * `anyBuild`, all gear and actions; otherwise those of the set-up's heroes.
 */
export function battleParameters(
  lookup: ContentIndex,
  setup: BattleSetup,
  anyBuild = false,
): (FightNumber & { label: string; range(span: number): [number, number] })[] {
  const cast = inPlay(lookup, setup, anyBuild);
  const monsters = cast.monsters.map(({ id }) => lookup.monsters.get(id));
  const kinds = ['weapons', 'items', 'actions', 'classes', 'conditions', 'terrain'] as const;
  const otherNumbers = kinds.flatMap((kind) =>
    cast[kind].flatMap((item) =>
      numbersIn(item, [], [item.name])
        // Most kinds have many keys that stay at their default unless they are used.
        .filter(
          ([[key], , value]) =>
            value !== (key === 'cost' ? 1 : 0) || kind === 'weapons' || kind === 'actions',
        )
        .map(([path, words, value]) => ({
          ...numberAt(wordsOf(kind), words, { kind, id: item.id, path }, value),
          isNoLever: path[0] === 'price',
        })),
    ),
  );
  // A variant is told apart from a parent of the same name.
  const names = withDistinctNames(lookup.content.monsters);
  const groupOf = ({ id }: MonsterMachine): string => findIn(names, id)!.name;
  const [boss] = monsters;
  const bySize = boss ? partySizeNumbers(lookup, setup, boss, groupOf(boss)) : [];
  const inForce = (number: FightNumber): FightNumber =>
    bySize.find(({ key }) => key === number.key) ?? number;
  const all = new Set([
    ...monsters.flatMap((monster) => monsterNumbers(monster, groupOf(monster))).map(inForce),
    ...bySize,
    ...otherNumbers,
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
