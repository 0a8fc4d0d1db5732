import {
  EVENT_DECKS,
  IMMUNITIES,
  LAST_INITIATIVE,
  TOP_CHARACTER_LEVEL,
  TOP_SCENARIO_LEVEL,
  type Rank,
  type StatLine,
} from '../schema';
import { canonicalJson, capitalised } from '#shared/kernel';
import type { Cursor } from '#shared/content/reading/cursor';
import { quote } from '#shared/content/diagnostics';
import { fold } from '#shared/content/reading/spelling';
import { cardActionsOf, ownActionsOf } from './actions';
import { wordsOf, type Reader } from './reader';
import { perksOf } from './perks';
import { some, effectOf, insideOf, inWords, typeOf, flattenLayout, valueOf } from './terms';

const NUMBERS = { health: 'health', movement: 'move', attack: 'attack', range: 'range' } as const;
const ATTRIBUTES = new Map<string, 'shield' | 'retaliate' | 'pierce' | 'targets'>([
  ['shield', 'shield'],
  ['retaliate', 'retaliate'],
  ['pierce', 'pierce'],
  ['target', 'targets'],
]);
const STAT_KEYS = [
  ...Object.keys(NUMBERS),
  'type',
  'level',
  'actions',
  'immunities',
  'special',
  'note',
];

export function addAttribute(line: StatLine, action: Cursor, reader: Reader): void {
  const type = typeOf(action);
  const key = ATTRIBUTES.get(type);
  const value = key ? valueOf(action, reader) : null;
  const effect = type === 'condition' && effectOf(action, reader);
  if (key && value !== null) {
    line[key] = value;
    for (const inner of insideOf(action)) {
      if (key !== 'retaliate' || typeOf(inner) !== 'range') addAttribute(line, inner, reader);
      else line.retaliate_range = valueOf(inner, reader) ?? 1;
    }
  } else if (effect) line.conditions = [...(line.conditions ?? []), effect];
  else if (type === 'fly') line.flying = true;
  else if (/^%game\.custom\.advantage%$/.test(action.word('value'))) line.advantage = true;
  else addTrait(line, inWords(action, reader), action, reader);
}

function addTrait(line: StatLine, text: string, at: Cursor, reader: Reader): void {
  const [, onDeath] = /^on death\W+(.+)/is.exec(text) ?? [];
  if (onDeath) line.on_death = reader.cut(capitalised(onDeath), at);
  else if (text)
    line.traits = reader.atMost(12, [...(line.traits ?? []), reader.cut(text, at)], at, 'traits');
}

/** The first of `layers` that has a key decides it. */
function lineOf(
  layers: readonly Cursor[],
  attributes: readonly string[],
  reader: Reader,
): StatLine {
  const find = (key: string): Cursor | undefined =>
    layers.map((layer) => layer.find(key)).find(Boolean);
  const line: StatLine = { health: 1, move: 0, attack: 0, range: 0 };
  for (const [theirs, ours] of Object.entries(NUMBERS)) {
    const given = find(theirs);
    const value =
      given && reader.quantity(given, ours === 'move' || ours === 'attack' ? ['X'] : []);
    if (given && value === null)
      addTrait(line, `${capitalised(ours)} is ${given.text()}`, given, reader);
    else line[ours] = value ?? line[ours]!;
  }
  const actions = attributes.flatMap((key) => find(key)?.items() ?? []);
  for (const action of flattenLayout(actions)) addAttribute(line, action, reader);
  for (const given of find('immunities')?.items() ?? []) {
    const immunity = IMMUNITIES.find((known) => known === fold(given.text()));
    if (immunity) line.immunities = [...(line.immunities ?? []), immunity];
    else {
      reader.warn(
        given,
        `the companion has no condition ${quote(given.text())}; it is kept as words`,
      );
      addTrait(line, `Immune to ${wordsOf(given.text())}`, given, reader);
    }
  }
  const note = find('note');
  if (note) addTrait(line, reader.plain(note.text(), note), note, reader);
  const specials = find('special')?.node.kind === 'list' ? find('special')!.items() : [];
  if (specials.length > 0) {
    line.specials = specials.map((special) => ({ actions: ownActionsOf(special.items(), reader) }));
  }
  return line;
}

type Row = { level: number; rank: Rank; line: StatLine };

function rowsOf(monster: Cursor, reader: Reader): Row[] {
  const base = monster.list('baseStat');
  const rows = monster.list('stats').flatMap((stat): Row[] => {
    reader.warnUnknownKeys(stat, STAT_KEYS);
    const layers = [stat, ...base];
    const level = stat.get('level').whole(0);
    if (level > TOP_SCENARIO_LEVEL) {
      reader.warn(stat, `levels above ${TOP_SCENARIO_LEVEL} are left out`);
      return [];
    }
    if (!layers.some((layer) => layer.find('health')))
      reader.warn(stat, 'a level without `health` gets 1');
    const type = layers.map((layer) => fold(layer.word('type'))).find(Boolean);
    const rank = type === 'elite' ? 'elite' : 'normal';
    return [{ level, rank, line: lineOf(layers, ['actions'], reader) }];
  });
  // A boss uses the normal stats, so its elite rows become normal if it has no others.
  const isEliteBoss = monster.find('boss')?.flag() && rows.every(({ rank }) => rank === 'elite');
  return isEliteBoss ? rows.map((row) => ({ ...row, rank: 'normal' })) : rows;
}

export function hasHealth(monster: Cursor): boolean {
  return [...monster.list('baseStat'), ...monster.list('stats')].some((stat) =>
    stat.find('health'),
  );
}

/** Values that all rows share move to the base stats. */
function statsOf(
  monster: Cursor,
  reader: Reader,
): { normal: object; elite?: object; levels?: object[] } {
  for (const base of monster.list('baseStat')) reader.warnUnknownKeys(base, STAT_KEYS);
  if (!hasHealth(monster)) monster.fail('`health` is missing from `stats` and `baseStat`');
  const rows = rowsOf(monster, reader);
  const first = (rows.find(({ rank }) => rank === 'normal') ?? rows[0])?.line;
  if (!first) {
    return { normal: lineOf(monster.list('baseStat'), ['actions'], reader) };
  }
  const agree = (among: readonly Row[], key: string): boolean =>
    new Set(among.map(({ line }) => canonicalJson(line[key as keyof StatLine]))).size === 1;
  const only = (line: object, keep: (key: string) => boolean): object =>
    Object.fromEntries(Object.entries(line).filter(([key]) => keep(key)));
  // Every line has the core stats, so an elite can always override them.
  const isCore = (key: string): boolean => Object.values<string>(NUMBERS).includes(key);
  const ofRank = Map.groupBy(rows, ({ rank }) => rank);
  const isSteady = (rank: Rank, key: string): boolean =>
    agree(rows, key) || (isCore(key) && agree(ofRank.get(rank) ?? [], key));
  const levels = [...Map.groupBy(rows, ({ level }) => level)].sort(([a], [b]) => a - b);
  if (levels.length <= TOP_SCENARIO_LEVEL) {
    reader.warn(monster.get('stats'), 'the levels that it lacks use the numbers of its first');
  }
  const elite = ofRank.get('elite')?.[0]?.line ?? {};
  return {
    normal: only(first, (key) => isCore(key) || agree(rows, key)),
    elite: only(elite, (key) => isCore(key) && !agree(rows, key)),
    levels: levels.map(([level, lines]) => {
      const ranks = lines.map(
        ({ rank, line }) => [rank, only(line, (key) => !isSteady(rank, key))] as const,
      );
      return { level, ...Object.fromEntries(ranks) };
    }),
  };
}

export function monsterOf(monster: Cursor, reader: Reader): object {
  reader.warnUnknownKeys(monster, [
    'name',
    'count',
    'standeeCount',
    'standeeShare',
    'standeeShareEdition',
    'deck',
    'boss',
    'flying',
    'baseStat',
    'stats',
  ]);
  const name = monster.get('name');
  const deck = monster.find('deck') ?? name;
  const { normal, elite, levels } = statsOf(monster, reader);
  const count = [monster.find('standeeCount'), monster.find('count')].find(
    (each) => each && Number(each.text()) > 0,
  );
  if (!count && monster.find('count'))
    reader.warn(
      monster.get('count'),
      'its count is no plain number, so it gets the usual standees',
    );
  const shared = monster.find('standeeShare');
  const owner =
    shared &&
    reader.collection.find(
      'monster',
      shared.text(),
      monster.word('standeeShareEdition') || reader.edition,
    );
  if (shared && !owner)
    reader.warn(
      shared,
      `${quote(shared.text())} did not come along, so it has standees of its own`,
    );
  return {
    name: reader.nameOf('monster', name.text()),
    boss: monster.find('boss')?.flag() ?? monster.find('baseStat')?.word('type') === 'boss',
    standees: count && reader.within(count, 1, 20, 'the count of standees'),
    standees_of: owner,
    deck: reader.collection.resolve('deck', deck.text(), deck, reader),
    normal: monster.find('flying')?.flag() ? { ...normal, flying: true } : normal,
    elite,
    levels,
  };
}

export function deckOf(deck: Cursor, reader: Reader): object {
  reader.warnUnknownKeys(deck, ['name', 'abilities']);
  const cards = deck
    .get('abilities')
    .items()
    .map((card) => {
      reader.warnUnknownKeys(card, ['name', 'initiative', 'shuffle', 'actions']);
      const initiative = card.find('initiative');
      if (!initiative) reader.warn(card, `a card without \`initiative\` gets ${LAST_INITIATIVE}`);
      return {
        name: reader.prose(card, 'name', 120) || undefined,
        initiative: initiative
          ? reader.within(initiative, 1, LAST_INITIATIVE, 'initiative')
          : LAST_INITIATIVE,
        shuffle: card.find('shuffle')?.flag(),
        actions: cardActionsOf(card, reader),
      };
    });
  return {
    name: reader.nameOf('deck', deck.get('name').text()),
    cards: reader.atMost(40, cards, deck, 'cards'),
  };
}

export function petOf(summon: Cursor, reader: Reader): object {
  const attributes = ['action', 'additionalAction'];
  reader.warnUnknownKeys(summon, [
    'name',
    'level',
    'flying',
    ...attributes,
    ...Object.keys(NUMBERS),
  ]);
  const flying = summon.find('flying')?.flag();
  const name = reader.nameOf('summon', summon.get('name').text());
  return { name, flying, ...lineOf([summon], attributes, reader) };
}

/** `38` is that card of each deck, and `city:38` that of one. Several are parted by `|`. */
function eventsOf(at: Cursor | undefined, reader: Reader): string[] | undefined {
  const cards = (at?.text().split('|') ?? []).flatMap((card) =>
    card.includes(':') ? card.replace(':', '-') : EVENT_DECKS.map((deck) => `${deck}-${card}`),
  );
  const ids = cards.flatMap((card) => reader.idOf('event', card) ?? []);
  if (at && ids.length < cards.length)
    reader.warn(at, 'an event that the class adds did not come along');
  return some(ids);
}

export function classOf(character: Cursor, reader: Reader): object {
  reader.warnUnknownKeys(character, [
    'name',
    'stats',
    'availableSummons',
    'characterClass',
    'gender',
    'marker',
    'locked',
    'perks',
    'unlockEvent',
    'retireEvent',
  ]);
  const stats = character.get('stats').items();
  const given = new Map(
    stats.map((stat) => [stat.get('level').whole(0), stat.get('health').whole(1)]),
  );
  const top = Math.min(TOP_CHARACTER_LEVEL, Math.max(1, ...given.keys()));
  let latest = given.values().next().value;
  const summons = character.list('availableSummons').map((summon) => petOf(summon, reader));
  return {
    name: reader.nameOf('character', character.get('name').text()),
    health: Array.from({ length: top }, (_, index) => (latest = given.get(index + 1) ?? latest)),
    summons: reader.atMost(20, summons, character, 'summons'),
    perks: some(reader.atMost(40, perksOf(character, reader), character, 'perks')),
    unlock_events: eventsOf(character.find('unlockEvent'), reader),
    retire_events: eventsOf(character.find('retireEvent'), reader),
    locked: (character.find('spoiler') ?? character.find('locked'))?.flag() || undefined,
  };
}
