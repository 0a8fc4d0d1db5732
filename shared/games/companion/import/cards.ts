import { EVENT_DECKS, EFFECTS, type EventOption } from '../schema';
import { capitalised } from '#shared/kernel';
import type { Cursor } from '#shared/content/reading/cursor';
import { quote } from '#shared/content/diagnostics';
import { wordsOf, type Reader } from './reader';
import { RewardBuilder } from './rewards';
import { leavesOf } from './terms';

const LONGEST_PROSE = 4000;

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
function applyEffect(option: Partial<EventOption>, effect: Cursor, reward: RewardBuilder): boolean {
  if (effect.node.kind !== 'map' || effect.find('condition')) return false;
  const values = effect.list('values').flatMap(leavesOf);
  const gain = GAINS.get(effect.word('type'));
  const conditions = EFFECTS.filter((known) => values.includes(known));
  if (gain && /^\d{1,2}$/.test(values.join(' '))) option[gain[0]] = gain[1] * Number(values[0]);
  else if (effect.word('type') === 'scenarioCondition' && conditions.length === values.length)
    option.conditions = conditions;
  else if (effect.word('type') === 'event') return reward.add('event', [values.join(':')]);
  else if (effect.word('type') === 'itemCollective') return reward.add('item', [values.join(':')]);
  else if (gain || /^lose(?:Gold|Experience)$/.test(effect.word('type'))) return false;
  else return effect.word('type') === 'noEffect' || reward.add(effect.word('type'), values);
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
  const reward = new RewardBuilder(reader);
  const inWords = (at: Cursor): string =>
    at.node.kind === 'scalar' ? reader.plain(at.text(), at) : leavesOf(at).map(wordsOf).join(' ');
  const told = outcomes.map((outcome) => {
    const condition = outcome.find('condition');
    const isSure = outcomes.length === 1 && !condition;
    const left = outcome
      .list('effects')
      .filter((effect) => !(isSure && applyEffect(option, effect, reward)));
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
    reward: reward.build(given),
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
  const starting = reader.collection.annex('campaign', event)?.find('events')?.find(type);
  return {
    name: `${capitalised(wordsOf(type))} event ${event.word('cardId')}`,
    description: reader.prose(event, 'narrative', LONGEST_PROSE),
    deck,
    locked: starting && !leavesOf(starting).includes(event.word('cardId')),
    options: reader.atMost(4, options, event, 'options'),
  };
}
