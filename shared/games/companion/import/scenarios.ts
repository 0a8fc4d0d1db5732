import { capitalised, listed, sentences } from '#shared/kernel';
import type { Cursor } from '#shared/content/reading/cursor';
import { LAST_INITIATIVE, type Need } from '../schema';
import { plainActionsOf } from './actions';
import { wordsOf, type Reader } from './reader';
import { achievementName, RewardBuilder, rewardOf, treasureOf } from './rewards';
import { ruleOf, type Scope } from './rules';
import { flattenLayout, leavesOf, marksOf, monsterNamed, placeOf, some } from './terms';

const KEYS = [
  ...['name', 'index', 'group', 'monsters', 'rooms', 'rules', 'objectives', 'allies', 'allied'],
  ...['rewards', 'unlocks', 'blocks'],
];
const SCENARIO_KEYS = [
  'initial',
  'random',
  'solo',
  'eventType',
  'requires',
  'requirements',
  'requiredAchievements',
  'links',
  'forcedLinks',
];
const SECTION_KEYS = ['parent', 'parentSections', 'marker', 'conclusion'];

/** The scenario itself or one of its sections. Our lists hold the things of all parts in turn. */
interface Part {
  at: Cursor;
  section: string | undefined;
}

function listIn(parts: Part[], key: string): { part: Part; at: Cursor }[] {
  return parts.flatMap((part) => part.at.list(key).map((at) => ({ part, at })));
}

function scopeOf(part: Part, parts: Part[], reader: Reader): Scope {
  const [rooms, rules, objectives] = [
    listIn(parts, 'rooms'),
    listIn(parts, 'rules'),
    listIn(parts, 'objectives'),
  ];
  const spawned = rules.flatMap(({ at }) => at.list('spawns'));
  const placed = [...rooms.map(({ at }) => at), ...spawned].flatMap((at) => at.list('monster'));
  return {
    reader,
    section: part.section,
    monsters: [
      ...listIn(parts, 'monsters').map(({ at }) => at),
      ...placed.flatMap((at) => at.list('name')),
    ],
    objectives: objectives.map(({ at }, index) => ({
      id: String(index + 1),
      name: at.word('name'),
      escort: at.find('escort')?.flag() ?? false,
    })),
    sections: parts.flatMap(({ section }) => section ?? []),
    objective(number) {
      const owner = part.at.find('objectives') ? part : parts[0];
      const found = objectives.filter((it) => it.part === owner)[Number(number) - 1];
      return found && String(objectives.indexOf(found) + 1);
    },
    room(number) {
      const numbered = rooms.filter(({ at }) => at.word('roomNumber') === number);
      const found = numbered.find((it) => it.part === part) ?? numbered[0];
      return found && rooms.indexOf(found) + 1;
    },
    rules(identifier) {
      const section = identifier.find('section')?.flag() ? identifier.word('scenario') : undefined;
      const index = Number(identifier.word('index'));
      return rules
        .filter((it) => it.part.section === section)
        .filter((_rule, place) => index === -1 || place === index)
        .map((it) => rules.indexOf(it) + 1);
    },
  };
}

/** A room names an objective by its number: `2`, with a count as `2:C-1`, or a marker as `2-b`. */
function objectivesIn(room: Cursor, scope: Scope): object[] {
  return room.list('objectives').flatMap((at) => {
    const [, number = '', how, rest] = /^(\d+)(?:([:-])(.+))?$/.exec(at.text()) ?? [];
    const objective = scope.objective(number);
    if (!objective) scope.reader.warn(at, 'a room names an objective that the scenario lacks');
    const count = how === ':' ? (scope.reader.quantity(at, [], rest) ?? 1) : 1;
    return objective ? { objective, count, marker: how === '-' ? rest : undefined } : [];
  });
}

function roomsOf(parts: Part[], scopes: Map<Part, Scope>, reader: Reader): object[] {
  const all = listIn(parts, 'rooms');
  const rooms = all.map(({ part, at: room }, index) => {
    reader.warnUnknownKeys(room, [
      'roomNumber',
      'ref',
      'marker',
      'initial',
      'rooms',
      'monster',
      'objectives',
      'treasures',
    ]);
    const name = `Room ${room.word('roomNumber') || index + 1}`;
    const door = room.word('marker') && `door ${room.word('marker')}`;
    const marks = sentences(room.word('ref').toUpperCase(), door);
    const places = room
      .list('monster')
      .map((it) => ({ ...placeOf(it, reader, ['marker', 'tags']), ...marksOf(it) }));
    const behind = all.flatMap((other, place) =>
      other.at.list('rooms').some((next) => scopes.get(other.part)!.room(next.text()) === index + 1)
        ? [place + 1]
        : [],
    );
    return {
      name: `${name}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`,
      open: room.find('initial')?.flag(),
      door: door ? `${name} (${door})` : name,
      behind: some(behind),
      section: part.section,
      monsters: reader.atMost(60, places, room, 'monsters of a room'),
      objectives: some(objectivesIn(room, scopes.get(part)!)),
      treasures: some(room.list('treasures').map((it) => treasureOf(it, reader))),
    };
  });
  const scenario = parts[0]!.at;
  if (scenario.list('rooms').length > 0) return reader.atMost(40, rooms, scenario, 'rooms');
  reader.warn(
    scenario,
    'it has no rooms; its monsters are listed in one, absent until you place them',
  );
  const absent = { two: 'absent', three: 'absent', four: 'absent' };
  const monsters = scenario
    .list('monsters')
    .map((name) => ({ monster: monsterNamed(name, reader), ...absent }));
  const objectives = scenario
    .list('objectives')
    .map((_, index) => ({ objective: String(index + 1) }));
  return [{ name: 'Room 1', monsters, objectives: some(objectives) }];
}

function objectiveOf(at: Cursor, index: number, reader: Reader): object {
  // Rooms give the count, and every escort draws from the monsters' deck.
  reader.warnUnknownKeys(at, [
    'id',
    'name',
    'health',
    'escort',
    'initiative',
    'marker',
    'actions',
    'count',
    'allyDeck',
  ]);
  const [health, initiative, escort] = [
    at.find('health'),
    at.find('initiative'),
    at.find('escort')?.flag(),
  ];
  const actions = flattenLayout(at.list('actions')).flatMap((action) =>
    plainActionsOf(action, reader),
  );
  return {
    id: String(index + 1),
    name: reader.nameOf('objective', at.word('name') || (escort ? 'Escort' : 'Objective')),
    health: (health && reader.quantity(health)) ?? 1,
    escort: escort || undefined,
    initiative: initiative
      ? reader.within(initiative, 1, LAST_INITIATIVE, 'initiative')
      : escort || actions.length > 0
        ? LAST_INITIATIVE
        : undefined,
    marker: at.word('marker') || undefined,
    actions: some(actions),
  };
}

function sectionsOf(parts: Part[], reader: Reader): object[] {
  const ids = parts.map(({ section }) => section);
  const sections = parts.slice(1).map(({ at, section }) => {
    reader.warnUnknownKeys(at, [...KEYS, ...SECTION_KEYS]);
    const [marker, ways] = [at.word('marker'), at.list('parentSections').map(leavesOf)];
    if (ways.some((way) => way.length > 1))
      reader.warn(at, 'a section that follows several is offered after any of them');
    const ending = at.find('conclusion')?.flag() || undefined;
    return {
      id: section,
      name: ending
        ? reader.prose(at, 'name', 120) || `Ending ${section}`
        : `Section ${section}${marker && ` (door ${marker})`}`,
      after: some(ways.flat().filter((id) => ids.includes(id))),
      ending,
      reward: rewardOf(at, reader),
    };
  });
  const choices = (parts[0]!.at.find('rewards')?.list('chooseLocation') ?? []).map((at) => {
    const reward = new RewardBuilder(reader, parts[0]!.at.word('group'));
    reward.take('unlocks', [at.text()], at);
    return {
      id: `to-${at.text()}`,
      name: `Go on to scenario ${at.text()}`,
      ending: true,
      reward: reward.build(at),
    };
  });
  return reader.atMost(40, [...sections, ...choices], parts[0]!.at, 'sections');
}

/** Call it last: the changes of level are gathered as monsters are named. */
function rolesOf(parts: Part[], reader: Reader): object[] {
  const named = (key: string): string[] =>
    listIn(parts, key).map(({ at }) => monsterNamed(at, reader));
  for (const { at } of listIn(parts, 'monsters'))
    if (at.text().includes(':')) monsterNamed(at, reader);
  const [allies, apart] = [named('allies'), named('allied')];
  return [...new Set([...allies, ...apart, ...reader.levels.keys()])].map((monster) => ({
    monster,
    level: reader.levels.get(monster),
    side: allies.includes(monster) ? 'ally' : apart.includes(monster) ? 'apart' : undefined,
  }));
}

/** `!name` must be lacking, and `name:3` must be held three times. */
function achievementsOf(way: Cursor, reader: Reader): Need {
  const keys = ['global', 'party'].flatMap((key) => way.list(key)).map((at) => at.text());
  const names = (wanted: string[]): string[] | undefined =>
    some(
      wanted.flatMap((key) => {
        const [, name = '', count = 1] = /^!?(.*?)(?::(\d))?$/s.exec(key) ?? [];
        return Array<string>(Number(count)).fill(achievementName(name, reader));
      }),
    );
  return {
    achievements: names(keys.filter((key) => key[0] !== '!')),
    without: names(keys.filter((key) => key[0] === '!')),
  };
}

/** `requires` and `requirements` each list alternatives, and one of each must be met. */
function needsOf(scenario: Cursor, reader: Reader): object {
  const ways = scenario.list('requires').map(leavesOf);
  const ids = ways.map((way) =>
    way.flatMap((index) => reader.idOf('scenario', index, scenario.word('group')) ?? []),
  );
  const isChecked = ids.flat().length === ways.flat().length;
  const others = ['requirements', 'requiredAchievements'].flatMap((key) => scenario.list(key));
  const unchecked = others.flatMap((way) =>
    way
      .entries()
      .filter(([key]) => !/^(?:global|party)$/.test(key))
      .flatMap(([, at]) => leavesOf(at)),
  );
  const victories = isChecked && ids.length > 1 ? ids.map((won) => ({ won })) : [{}];
  const achievements = others.length > 0 ? others.map((way) => achievementsOf(way, reader)) : [{}];
  const needs = victories.flatMap((won) => achievements.map((held) => ({ ...won, ...held })));
  const words = sentences(
    !isChecked && ways.map((way) => `scenario ${listed(way)} won`).join(', or '),
    listed(unchecked.map(wordsOf)),
    scenario.word('solo') &&
      `a solo scenario for the ${reader.nameOf('character', scenario.word('solo'))}`,
  );
  return {
    requires: isChecked && ids.length === 1 ? ids[0] : [],
    needs:
      needs.length > 1 || others.length > 0
        ? reader.atMost(20, needs, scenario, 'requirements')
        : undefined,
    requirements: reader.cut(
      words.map((each) => `${capitalised(each)}.`).join(' '),
      scenario,
      4000,
    ),
  };
}

export function scenarioOf(scenario: Cursor, reader: Reader): object {
  const { collection, edition } = reader;
  const [index, group] = [scenario.get('index').text(), scenario.word('group')];
  reader.warnUnknownKeys(scenario, [...KEYS, ...SCENARIO_KEYS]);
  reader.warn(
    scenario,
    'Secretariat has no introduction, goal or map picture; add them in the Workshop',
  );
  const own = collection
    .all('section', edition)
    .filter((at) => at.word('parent') === index && at.word('group') === group);
  const parts: Part[] = [
    { at: scenario, section: undefined },
    ...own.map((at) => ({ at, section: at.get('index').text() })),
  ];
  const scopes = new Map(parts.map((part) => [part, scopeOf(part, parts, reader)]));
  const links = [...scenario.list('links'), ...scenario.list('forcedLinks')].flatMap((link) => {
    const id = reader.idOf('scenario', link.text(), group);
    if (!id) reader.warn(link, 'a link to a scenario that did not come along is left out');
    return id ?? [];
  });
  // The companion can run neither a party of one nor a random dungeon.
  const isInitial = (at: Cursor): boolean =>
    at.word('initial') === 'true' && !at.find('solo') && at.word('group') !== 'randomDungeon';
  const rules = listIn(parts, 'rules').map(({ part, at }) => ruleOf(at, scopes.get(part)!));
  return {
    name: reader.prose(scenario, 'name', 120) || `Scenario ${index}`,
    description: `Scenario ${index}${edition && ` of ${edition}`}${group && ` (${wordsOf(group)})`}`,
    ...needsOf(scenario, reader),
    locked:
      (!isInitial(scenario) && collection.all('scenario', edition).some(isInitial)) || undefined,
    random: scenario.find('random')?.flag() || undefined,
    links,
    reward: rewardOf(scenario, reader),
    rooms: roomsOf(parts, scopes, reader),
    rules: some(reader.atMost(99, rules, scenario, 'rules')),
    objectives: some(
      listIn(parts, 'objectives').map(({ at }, place) => objectiveOf(at, place, reader)),
    ),
    sections: some(sectionsOf(parts, reader)),
    roles: some(rolesOf(parts, reader)),
  };
}
