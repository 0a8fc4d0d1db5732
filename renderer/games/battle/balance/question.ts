import { z } from 'zod';
import {
  changeSchema,
  describePlace,
  type BattleBotName,
  type Change,
  type Dial,
} from '../../../../shared/games/battle';
import { Remembered } from '../../../ui';

export const RUN_COUNTS = [100, 500, 2000, 10_000, 100_000];

export const BOTS: Partial<Record<BattleBotName, string>> = {
  tactical: 'Tactical',
  plain: 'Plain',
  random: 'Random',
  forgetful: 'Tactical, not counting beads',
};

export const HEROES = {
  ready: 'The scenario’s own',
  party: 'My party from New battle',
  random: 'Random builds',
};

/** A number that is tried out. The content itself is never changed. */
const trialSchema = changeSchema.extend({ label: z.string(), was: z.number() });
export type TriedNumber = z.infer<typeof trialSchema>;

/** What two versions of a fight can differ in. */
const versionKeys = {
  monster: z.string().optional(),
  map: z.string().optional(),
  bot: z.string().optional(),
  changes: z.array(trialSchema).default([]),
};
const versionSchema = z.object(versionKeys);
export type Version = z.infer<typeof versionSchema>;

const questionSchema = z.object({
  ...versionKeys,
  scenario: z.string().optional(),
  players: z.int().optional(),
  heroes: z.enum(['ready', 'party', 'random']).default('ready'),
  runs: z.int().default(500),
  seed: z.int().default(1),
  /** What version B of a comparison has otherwise. */
  other: versionSchema.default({ bot: 'plain', changes: [] }),
  tab: z.string().default('overview'),
  /** The key of the number to sweep and tune. */
  dial: z.string().optional(),
  /** The wanted win rate, in percent. */
  target: z.int().default(70),
});
export type Question = z.infer<typeof questionSchema>;

/** What the Balance screen is asking. It outlasts a replay and a restart. */
export const question = new Remembered('balance', questionSchema, questionSchema.parse({}));

export function ask(change: Partial<Question>): void {
  question.value = { ...question.value, ...change };
}

/** Numbers that were tried on one fight mean nothing in another. */
export function askAbout(scenario: string): void {
  const other = { bot: question.value.other.bot, changes: [] };
  const own = { monster: undefined, map: undefined, players: undefined, dial: undefined };
  ask({ scenario, ...own, changes: [], other });
}

export function labelOf({ group, name, place }: Dial): string {
  return place.kind === 'monsters' || place.kind === 'scenarios' ? `${group}: ${name}` : name;
}

/** Setting a number back to what it was takes it off the list. */
export function withNumber(changes: TriedNumber[], dial: Dial, value: number): TriedNumber[] {
  const earlier = changes.find((change) => describePlace(change) === describePlace(dial.place));
  const was = earlier?.was ?? dial.value;
  const tried = { ...dial.place, value, was, label: labelOf(dial) };
  if (value === was) return changes.filter((change) => change !== earlier);
  return earlier
    ? changes.map((change) => (change === earlier ? tried : change))
    : [...changes, tried];
}

export function bareChange({ kind, id, path, value }: Change): Change {
  return { kind, id, path, value };
}
