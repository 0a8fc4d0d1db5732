import { capitalised, clamp } from '#shared/kernel';
import type { Cursor } from '#shared/content/reading/cursor';
import { EFFECTS, type Reward, type Treasure } from '../schema';
import { wordsOf, type Reader } from './reader';
import { leavesOf } from './terms';

type Keys<Value> = {
  [Key in keyof Reward]-?: NonNullable<Reward[Key]> extends Value ? Key : never;
}[keyof Reward];

/** Secretariat names one reward differently in scenarios, treasures and events. */
const NUMBERS: [RegExp, Keys<number>][] = [
  [/^gold$/, 'gold'],
  [/^experience$/, 'xp'],
  [/^collectivegold$/, 'shared_gold'],
  [/^battlegoals?$/, 'checks'],
  [/^perks$/, 'perks'],
  [/^reputation$/, 'reputation'],
  [/^prosperity$/, 'prosperity'],
];
const LISTS: [RegExp, Keys<string[]>][] = [
  [/^(?:global|party)achievements?$/, 'achievements'],
  [/^lostpartyachievements$/, 'lost_achievements'],
  [/^(?:unlocks|scenario|unlockscenario)$/, 'unlocks'],
  [/^blocks$/, 'blocks'],
  [/^items?$/, 'items'],
  [/^itemdesigns?$/, 'designs'],
  [/^unlockcharacter$/, 'classes'],
  [/^events?$/, 'events'],
];
const LONGEST_RANGE = 60;

/** The label of a party's or a global achievement. */
export function achievementName(key: string, reader: Reader): string {
  return reader.nameOf(
    reader.label('globalAchievements', key) ? 'globalAchievements' : 'partyAchievements',
    key,
  );
}

/** `21-26` is a range of items, and `28:2` two copies. */
function itemNumbers(text: string): string[] {
  const [, first, how, second] = /^(\d+)([-:])(\d+)$/.exec(text) ?? [];
  if (!how) return [text];
  const length = Math.min(
    LONGEST_RANGE,
    how === ':' ? Number(second) : Number(second) - Number(first) + 1,
  );
  return Array.from({ length }, (_, index) => String(Number(first) + (how === ':' ? 0 : index)));
}

/** Gathers the gains of a scenario, a treasure or an event's option. */
export class RewardBuilder {
  private readonly reward: Reward = {};
  private readonly words: string[] = [];

  constructor(
    private readonly reader: Reader,
    private readonly group = '',
  ) {}

  /** Returns false if our rewards have no such gain, or if what it names did not come along. */
  add(type: string, values: string[]): boolean {
    const [, loses, name = ''] = /^(lose)?(.*)$/s.exec(type.toLowerCase()) ?? [];
    const number = NUMBERS.find(([pattern]) => pattern.test(name))?.[1];
    const list = !loses && LISTS.find(([pattern]) => pattern.test(name))?.[1];
    if (number && /^-?\d{1,3}$/.test(values.join())) {
      const amount = Number(values[0]) * (loses ? -1 : 1);
      const [least, most] =
        number === 'shared_gold' ? [-999, 999] : /gold|xp/.test(number) ? [0, 999] : [-99, 99];
      if (clamp(amount, least, most) !== amount) return false;
      this.reward[number] = (this.reward[number] ?? 0) + amount;
    } else if (list) {
      const ids = values.flatMap((value) => this.idsOf(list, value));
      if (!ids.every((id) => id !== undefined)) return false;
      const all = [...(this.reward[list] ?? []), ...ids];
      this.reward[list] = /achievements|items/.test(list) ? all : [...new Set(all)];
    } else if (/^random(?:itemdesign|scenario|sidescenario)$/.test(name) && !this.reward.random) {
      this.reward.random = name === 'randomitemdesign' ? 'design' : 'scenario';
    } else return false;
    return true;
  }

  /** Like `add`, but keeps as words what it cannot add. */
  take(type: string, values: string[], at: Cursor): void {
    if (this.add(type, values)) return;
    const text = values.map((value) => this.reader.plain(value, at)).join(', ');
    if (/^(?:custom|hints)$/.test(type)) return void this.words.push(text);
    this.words.push(`${capitalised(wordsOf(type))}${text && `: ${text}`}.`);
    this.reader.warn(at, `the reward \`${type}\` is kept as words, for the table to apply`);
  }

  build(at: Cursor): Reward | undefined {
    const text = this.reader.cut(this.words.join(' '), at) || undefined;
    return text || Object.keys(this.reward).length > 0 ? { ...this.reward, text } : undefined;
  }

  private idsOf(list: Keys<string[]>, value: string): (string | undefined)[] {
    const { reader } = this;
    if (list === 'achievements' || list === 'lost_achievements')
      return [achievementName(value, reader)];
    if (list === 'classes') return [reader.collection.find('character', value, reader.edition)];
    if (list === 'events') return [reader.idOf('event', value.replace(':', '-'))];
    if (list === 'unlocks' || list === 'blocks')
      return [reader.idOf('scenario', value, this.group)];
    return itemNumbers(value).map((number) => reader.idOf('item', number));
  }
}

/** What winning a scenario or a section gives. A choice of location is made an ending instead. */
export function rewardOf(at: Cursor, reader: Reader): Reward | undefined {
  const reward = new RewardBuilder(reader, at.word('group'));
  for (const key of ['unlocks', 'blocks'])
    for (const each of at.list(key)) reward.take(key, [each.text()], each);
  for (const [key, given] of at.find('rewards')?.entries() ?? []) {
    const values = leavesOf(given).filter((leaf) => !/^(?:|0|false|null)$/.test(leaf));
    if (key !== 'chooseLocation' && values.length > 0) reward.take(key, values, given);
  }
  for (const item of at.find('parent') ? [] : reader.collection.all('item', reader.edition)) {
    if (item.find('unlockScenario')?.word('name') === at.word('index'))
      reward.take('itemDesigns', [item.word('id')], item);
  }
  return reward.build(at);
}

export function treasureName(number: string): string {
  return number === 'G' ? 'Goal treasure' : `Treasure ${number}`;
}

/** An edition's treasures are texts such as `damage:5|condition:poison+wound`, numbered from 1. */
export function treasureOf(at: Cursor, reader: Reader): object {
  const treasure: Omit<Treasure, 'reward'> = { name: treasureName(at.text()) };
  if (at.text() === 'G') return { ...treasure, goal: true };
  const entry = reader.collection.annex('treasures', at)?.items()[Number(at.text()) - 1];
  if (!entry) {
    reader.warn(at, 'what a treasure holds is in `treasures.json`, which did not come along');
    return { ...treasure, reward: { text: 'Look it up in the treasure index.' } };
  }
  const reward = new RewardBuilder(reader);
  for (const part of entry.text().split('|')) {
    const [type = '', ...rest] = part.split(':');
    const value = rest.join(':');
    const values = type === 'custom' ? [value] : value.split('+').filter(Boolean);
    const conditions = EFFECTS.filter((known) => values.includes(known));
    if (/^(?:damage|loot)$/.test(type) && /^\d{1,2}$/.test(value))
      treasure[type === 'loot' ? 'coins' : 'damage'] = Number(value);
    else if (type === 'condition' && conditions.length === values.length)
      treasure.conditions = conditions;
    else reward.take(type, values, entry);
  }
  return { ...treasure, reward: reward.build(entry) };
}
