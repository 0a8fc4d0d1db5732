import { z } from 'zod';
import type { BattleBotName } from '../../../../shared/games/battle';
import { questionSchema as anyQuestion, triedSchema } from '../../../balance/question';
import { Remembered } from '../../../ui';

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

/** What two versions of a fight can differ in. */
const versionKeys = {
  monster: z.string().optional(),
  map: z.string().optional(),
  bot: z.string().optional(),
  changes: z.array(triedSchema).default([]),
};
const versionSchema = z.object(versionKeys);
export type Version = z.infer<typeof versionSchema>;

const questionSchema = anyQuestion.extend({
  ...versionKeys,
  scenario: z.string().optional(),
  players: z.int().optional(),
  heroes: z.enum(['ready', 'party', 'random']).default('ready'),
  /** What version B of a comparison has otherwise. */
  other: versionSchema.default({ bot: 'plain', changes: [] }),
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
