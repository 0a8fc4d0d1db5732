import { EVENT_DECKS, EFFECTS, type EventOption } from '../schema';
import { capitalised, listed } from '#shared/kernel';
import type { Cursor } from '#shared/content/reading/cursor';
import { quote } from '#shared/content/diagnostics';
import { toData } from '#shared/content/reading/source-node';
import { wordsOf, type Reader } from './reader';
import { monsterNamed, placeOf } from './terms';

const LONGEST_PROSE = 4000;
const NEEDS = ['requirements', 'requiredAchievements'];

/** Every word and number inside a value, in order. */
function leavesOf(at: Cursor): string[] {
  const leaves = (data: unknown): string[] =>
    typeof data === 'object' ? Object.values(data ?? {}).flatMap(leaves) : [String(data)];
  return leaves(toData(at.node));
}

function roomsOf(scenario: Cursor, reader: Reader): object[] {
  const rooms = scenario.list('rooms').map((room, index) => {
    reader.warnUnknownKeys(room, ['roomNumber', 'ref', 'marker', 'initial', 'rooms', 'monster']);
    const marks = [
      room.word('ref').toUpperCase(),
      room.word('marker') && `door ${room.word('marker')}`,
    ].filter(Boolean);
    const places = room.list('monster').map((standee) => placeOf(standee, reader));
    return {
      name: `Room ${room.word('roomNumber') || index + 1}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`,
      open: room.find('initial')?.flag(),
      monsters: reader.atMost(60, places, room, 'monsters of a room'),
    };
  });
  if (rooms.length > 0) return reader.atMost(40, rooms, scenario, 'rooms');
  reader.warn(
    scenario,
    'it has no rooms; its monsters are listed in one, absent until you place them',
  );
  const absent = { two: 'absent', three: 'absent', four: 'absent' };
  const monsters = scenario
    .list('monsters')
    .map((name) => ({ monster: monsterNamed(name, reader), ...absent }));
  return [{ name: 'Room 1', monsters }];
}

/** `requires` lists alternatives, each a list of scenarios. Only a single one can be checked. */
function needsOf(scenario: Cursor, reader: Reader): { requires: string[]; requirements: string } {
  const ways = scenario.list('requires').map(leavesOf);
  const ids = (ways[0] ?? []).flatMap(
    (index) => reader.collection.scenarioAt(index, scenario) ?? [],
  );
  const isChecked = ways.length === 1 && ids.length === ways[0]?.length;
  const scenarios = isChecked ? [] : ways.map((way) => `scenario ${listed(way)} won`);
  const others = NEEDS.flatMap((key) => scenario.list(key)).map((way) =>
    listed(leavesOf(way).map((need) => wordsOf(need.replace(/^!/, 'not ')))),
  );
  const sentences = [scenarios, others]
    .filter((each) => each.length > 0)
    .map((each) => `${capitalised(each.join(', or '))}.`);
  return {
    requires: isChecked ? ids : [],
    requirements: reader.cut(sentences.join(' '), scenario, LONGEST_PROSE),
  };
}

export function scenarioOf(scenario: Cursor, reader: Reader): object {
  reader.warnUnknownKeys(scenario, [
    'name',
    'index',
    'group',
    'initial',
    'monsters',
    'rooms',
    'requires',
    'links',
    'rewards',
    ...NEEDS,
  ]);
  reader.warn(
    scenario,
    'Secretariat has no introduction, goal or map picture; add them in the Workshop',
  );
  const links = scenario.list('links').flatMap((link) => {
    const id = reader.collection.scenarioAt(link.text(), scenario);
    if (!id) reader.warn(link, 'a link to a scenario that did not come along is left out');
    return id ?? [];
  });
  const rewards = scenario.find('rewards');
  if (rewards) reader.warnUnknownKeys(rewards, ['gold', 'experience']);
  const [gold, xp] = ['gold', 'experience'].map((key) => {
    const given = rewards?.find(key);
    return given && reader.within(given, 0, 999, 'a reward');
  });
  const index = scenario.get('index').text();
  return {
    name: reader.prose(scenario, 'name', 120) || `Scenario ${index}`,
    description: `Scenario ${index}${reader.edition && ` of ${reader.edition}`}`,
    ...needsOf(scenario, reader),
    links,
    reward: gold || xp ? { gold, xp } : undefined,
    rooms: roomsOf(scenario, reader),
  };
}

export function goalOf(goal: Cursor, reader: Reader): object {
  reader.warnUnknownKeys(goal, ['name', 'checks', 'alias']);
  const text = reader.label('battleGoals', goal.word('cardId'), 'text');
  if (!text)
    reader.warn(goal, 'what a battle goal asks for is in a label file that did not come along');
  return {
    name: reader.plain(goal.get('name').text(), goal),
    description: reader.plain(text?.text() ?? '', goal),
    checks: reader.within(goal.get('checks'), 1, 3, 'the number of checks'),
  };
}

const GAINS = new Map<string, ['gold' | 'xp' | 'reputation' | 'damage', number]>([
  ['gold', ['gold', 1]],
  ['loseGold', ['gold', -1]],
  ['experience', ['xp', 1]],
  ['reputation', ['reputation', 1]],
  ['loseReputation', ['reputation', -1]],
  ['scenarioDamage', ['damage', 1]],
]);

/** Returns false if an option cannot represent the effect. */
function applyEffect(option: Partial<EventOption>, effect: Cursor): boolean {
  if (effect.node.kind !== 'map' || effect.find('condition')) return false;
  const values = effect.list('values').flatMap(leavesOf);
  const gain = GAINS.get(effect.word('type'));
  const conditions = EFFECTS.filter((known) => values.includes(known));
  if (gain && /^\d{1,2}$/.test(values.join(' '))) option[gain[0]] = gain[1] * Number(values[0]);
  else if (effect.word('type') === 'scenarioCondition' && conditions.length === values.length)
    option.conditions = conditions;
  else return effect.word('type') === 'noEffect';
  return true;
}

function optionOf(given: Cursor, reader: Reader): object {
  reader.warnUnknownKeys(given, [
    'label',
    'narrative',
    'outcomes',
    'returnToDeck',
    'removeFromDeck',
  ]);
  const outcomes = given.list('outcomes');
  const option: Partial<EventOption> = {};
  const inWords = (at: Cursor): string =>
    at.node.kind === 'scalar' ? reader.plain(at.text(), at) : leavesOf(at).map(wordsOf).join(' ');
  const told = outcomes.map((outcome) => {
    const condition = outcome.find('condition');
    const isSure = outcomes.length === 1 && !condition;
    const left = outcome
      .list('effects')
      .filter((effect) => !(isSure && applyEffect(option, effect)));
    if (left[0]) reader.warn(left[0], 'an event’s effect is kept as words, for the table to apply');
    const effects = left.map((effect) => capitalised(inWords(effect)));
    const heading = condition ? [`${capitalised(inWords(condition))}:`] : [];
    return [...heading, reader.prose(outcome, 'narrative', LONGEST_PROSE), ...effects]
      .join(' ')
      .trim();
  });
  return {
    choice: reader.prose(given, 'narrative') || `Option ${given.word('label')}`,
    outcome: reader.cut(told.join('\n\n'), given, LONGEST_PROSE),
    ...option,
    returns: [given, ...outcomes].some((each) => each.find('returnToDeck')?.flag()) || undefined,
  };
}

export function eventOf(event: Cursor, reader: Reader): object {
  reader.warnUnknownKeys(event, ['type', 'narrative', 'options']);
  const type = event.get('type').text();
  const deck =
    EVENT_DECKS.find((known) => type.includes(known)) ??
    (type.includes('outpost') ? 'city' : 'road');
  if (deck !== type) reader.warn(event, `events of the type ${quote(type)} join the ${deck} deck`);
  if (!event.find('narrative'))
    reader.warn(event, 'an event has no text of its own; read it from the card');
  const options = event
    .get('options')
    .items()
    .map((option) => optionOf(option, reader));
  return {
    name: `${capitalised(wordsOf(type))} event ${event.word('cardId')}`,
    description: reader.prose(event, 'narrative', LONGEST_PROSE),
    deck,
    options: reader.atMost(4, options, event, 'options'),
  };
}
