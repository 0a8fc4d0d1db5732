import { z } from 'zod';
import { idSchema, refuse } from '#shared/kernel';
import type { Count, Simulator } from '#shared/simulation/experiment';
import { BOT_NAMES, createBot, type BotId } from '../bots';
import type { AdventureEvent } from '../events';
import { adventureModule } from '../game';
import { type AdventureContent } from '../schema';
import type { AdventureTypes } from '../types';

const planSchema = z.object({
  story: idSchema.optional(),
  bot: z.enum(Object.keys(BOT_NAMES) as BotId[]).default('tactical'),
});
export type AdventurePlan = z.infer<typeof planSchema>;

/** The tables of the tally. The first five count each key at most once a run. */
export type AdventureTable =
  | 'visited'
  | 'met'
  | 'beaten'
  | 'fought at'
  | 'fell at'
  | 'events seen'
  | 'fights'
  | 'words'
  | 'used';

const MAX_INPUTS = 3000;

function collectStats(count: (table: AdventureTable, ...row: [string | number, number?]) => void) {
  const once = new Set<string>();
  const mark = (table: AdventureTable, key: string): void => {
    if (!once.has(`${table} ${key}`)) count(table, key);
    once.add(`${table} ${key}`);
  };
  let [scene, foes, fights] = ['', [] as string[], 0];
  const onEvent = (event: AdventureEvent): void => {
    if (event.type === 'scene') {
      if (foes.length > 0) mark('fell at', scene);
      [scene, foes] = [event.scene.id, []];
      mark('visited', scene);
    } else if (event.type === 'fight') {
      foes = event.monsters.map(({ kind }) => kind);
      fights++;
      mark('fought at', scene);
      for (const kind of foes) mark('met', kind);
    } else if (event.type === 'victory') {
      for (const kind of foes.splice(0)) mark('beaten', kind);
    } else if (event.type === 'used') count('used', event.name);
    else if (event.type === 'told') count('words', 'told', event.text.split(' ').length);
  };
  const onEnd = ({ visited }: AdventureTypes['state']): void => {
    count('events seen', visited.length);
    count('fights', fights);
  };
  const whyStalled = (): string =>
    foes.length > 0
      ? `the fight at \`${scene}\` never ended`
      : `the party found no way to an ending from \`${scene}\``;
  return { onEvent, onEnd, whyStalled };
}

export const adventureSimulator: Simulator<AdventureTypes, AdventureContent, AdventurePlan> = {
  module: adventureModule,
  planSchema,
  prepare(content, plan) {
    const story = plan.story ?? content.stories[0]?.id;
    if (story === undefined) return refuse('There is no story to play.');
    const [game, setup] = [adventureModule.create(content), { story }];
    const bot = createBot(game, plan.bot);
    const trial = (_seed: number, count: Count) => ({
      setup,
      botFor: () => bot,
      ...collectStats(count),
    });
    return game.checkSetup(setup) ?? { game, content, maxInputs: MAX_INPUTS, trial };
  },
};
