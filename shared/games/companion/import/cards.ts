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
  if (gain && /^\d{1,2}$/.test(values.join(' ')))
    option[gain[0]] = (option[gain[0]] ?? 0) + gain[1] * Number(values[0]);
  else if (effect.word('type') === 'scenarioCondition' && conditions.length === values.length)
    option.conditions = [...(option.conditions ?? []), ...conditions];
  else if (effect.word('type') === 'event') return reward.add('event', [values.join(':')]);
  else if (effect.word('type') === 'itemCollective') return reward.add('item', [values.join(':')]);
  else if (gain || /^lose(?:Gold|Experience)$/.test(effect.word('type'))) return false;
  else return effect.word('type') === 'noEffect' || reward.add(effect.word('type'), values);
  return true;
}

type OnlyIf = NonNullable<EventOption['only_if']>;

/** Null for a condition that the companion cannot test. */
function onlyIfOf(outcome: Cursor, reader: Reader): OnlyIf | null {
  const condition = outcome.find('condition');
  if (!condition) return {};
  const type = condition.node.kind === 'map' && condition.word('type');
  const values = type ? condition.list('values').flatMap(leavesOf) : [];
  if (type === 'otherwise') return {};
  if (type === 'character') {
    const classes = values.map((name) => reader.collection.find('character', name, reader.edition));
    return classes.every((id) => id !== undefined) ? { classes } : null;
  }
  const number = Number(values.join());
  if (!Number.isInteger(number) || Math.abs(number) > 98) return null;
  if (type === 'reputationGT') return { min_reputation: number + 1 };
  if (type === 'reputationLT') return { max_reputation: number - 1 };
  return type === 'payCollectiveGold' && number > 0 ? { gold: number } : null;
}

/** One way for an option to turn out. Without `onlyIf`, the table has to pick among the outcomes. */
interface Case {
  onlyIf?: OnlyIf;
  outcomes: Cursor[];
  /** The outcomes include those of the option that it goes on with. */
  isContinued?: boolean;
}

/** An outcome without a condition always happens; of the others, the first that holds. */
function casesOf(option: Cursor, others: Cursor[], reader: Reader): Case[] {
  const outcomes = option.list('outcomes');
  const branches = outcomes.filter((outcome) => outcome.find('condition'));
  const tests = branches.map((branch) => onlyIfOf(branch, reader));
  if (!tests.every((test) => test !== null)) return [{ outcomes }];
  const sure = outcomes.filter((outcome) => !branches.includes(outcome));
  const cases = branches.map((it, index) => ({ onlyIf: tests[index]!, outcomes: [...sure, it] }));
  if (tests.every((test) => Object.keys(test).length > 0))
    cases.push({ onlyIf: {}, outcomes: sure });
  // The effect `outcome` goes on with another option.
  return cases.flatMap((first): Case[] => {
    const label = first.outcomes.flatMap((it) => it.list('effects')).find(isReferral);
    const next = others.find((it) => it.word('label') === label?.list('values')[0]?.text());
    if (!next || next === option) return [first];
    return casesOf(next, [], reader).map(({ onlyIf, outcomes: rest }) => ({
      isContinued: true,
      onlyIf: onlyIf && { ...first.onlyIf, ...onlyIf },
      outcomes: [...first.outcomes, ...rest],
    }));
  });
}

function isReferral(effect: Cursor): boolean {
  return effect.node.kind === 'map' && effect.word('type') === 'outcome';
}

function optionOf(given: Cursor, { onlyIf, outcomes, isContinued }: Case, reader: Reader): object {
  reader.warnUnknownKeys(given, [
    'label',
    'narrative',
    'outcomes',
    'returnToDeck',
    'removeFromDeck',
  ]);
  const option: Partial<EventOption> = {};
  const reward = new RewardBuilder(reader);
  if (onlyIf?.gold) reward.add('loseCollectiveGold', [String(onlyIf.gold)]);
  const inWords = (at: Cursor): string =>
    at.node.kind === 'scalar' ? reader.plain(at.text(), at) : leavesOf(at).map(wordsOf).join(' ');
  const told = outcomes.map((outcome) => {
    const condition = !onlyIf && outcome.find('condition');
    const left = outcome
      .list('effects')
      .filter((effect) => !(isContinued && isReferral(effect)))
      .filter((effect) => !(onlyIf && applyEffect(option, effect, reward)));
    if (left[0]) reader.warn(left[0], 'an event’s effect is kept as words, for the table to apply');
    const effects = left.map((effect) => capitalised(inWords(effect)).replace(/\.?$/, '.'));
    const heading = condition ? [`${capitalised(inWords(condition))}:`] : [];
    return [...heading, reader.prose(outcome, 'narrative', LONGEST_PROSE), ...effects]
      .join(' ')
      .trim();
  });
  const says = (key: string): boolean => [given, ...outcomes].some((it) => it.find(key)?.flag());
  return {
    choice: reader.prose(given, 'narrative') || `Option ${given.word('label')}`,
    only_if: onlyIf && Object.keys(onlyIf).length > 0 ? onlyIf : undefined,
    outcome: reader.cut(told.join('\n\n'), given, LONGEST_PROSE),
    ...option,
    reward: reward.build(given),
    returns: (says('returnToDeck') && !(onlyIf && says('removeFromDeck'))) || undefined,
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
  const given = event.get('options').items();
  const options = given.flatMap((option) =>
    casesOf(option, given, reader).map((one) => optionOf(option, one, reader)),
  );
  const starting = reader.collection.annex('campaign', event)?.find('events')?.find(type);
  return {
    name: `${capitalised(wordsOf(type))} event ${event.word('cardId')}`,
    description: reader.prose(event, 'narrative', LONGEST_PROSE),
    deck,
    locked: starting && !leavesOf(starting).includes(event.word('cardId')),
    options: reader.atMost(12, options, event, 'options'),
  };
}
