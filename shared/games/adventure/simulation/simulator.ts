import { z } from 'zod';
import { idSchema, refuse } from '#shared/kernel';
import {
  withDetails,
  type Count,
  type Downfall,
  type Simulator,
} from '#shared/simulation/experiment';
import { USED } from '#shared/simulation/tally';
import { BOT_NAMES, createBot, type BotId } from '../bots';
import type { AdventureEvent } from '../events';
import { adventureModule } from '../game';
import { type AdventureContent } from '../schema';
import type { AdventureTypes } from '../types';
import { USES } from './mechanics';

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

/** Counts what is used, and notes who falls first in the latest fight. */
function collectDetails(count: Count) {
  const kinds = new Map<string, string>();
  let [place, cause] = ['', ''];
  let first: Downfall | undefined;
  let downfall: Downfall | undefined;
  const onEvent = (event: AdventureEvent): void => {
    if (event.type === 'scene') place = event.scene.title;
    else if (event.type === 'fight') {
      kinds.clear();
      for (const { id, kind } of event.monsters) kinds.set(id, kind);
      for (const kind of kinds.values()) count(USED, USES.monster(kind));
    } else if (event.type === 'victory') first = undefined;
    else if (event.type === 'used') count(USED, USES.feature(event.actor.name, event.feature));
    else if (event.type === 'item' && event.change > 0) count(USED, USES.item(event.name));
    else if (event.type === 'hurt') cause = event.cause ?? 'bad luck';
    else if (event.type === 'blow') {
      cause = event.attack;
      const kind = kinds.get(event.actor.id);
      if (kind) count(USED, USES.attack(kind, cause));
    } else if (event.type === 'fell' && !kinds.has(event.target.id)) {
      first ??= { who: event.target.name, cause, place };
    } else if (event.type === 'ended') {
      if (event.ending === 'failure')
        downfall = first ?? { who: null, cause: 'a bad ending', place };
    }
  };
  return { onEvent, downfall: () => downfall };
}

export const adventureSimulator: Simulator<AdventureTypes, AdventureContent, AdventurePlan> = {
  module: adventureModule,
  planSchema,
  prepare(content, plan) {
    const story = plan.story ?? content.stories[0]?.id;
    if (story === undefined) return refuse('There is no story to play.');
    const [game, setup] = [adventureModule.create(content), { story }];
    const bot = createBot(game, plan.bot);
    const trial = (_seed: number, count: Count, detailed?: boolean) => {
      const plain = { setup, botFor: () => bot, ...collectStats(count) };
      return detailed ? withDetails<AdventureTypes>(plain, collectDetails(count)) : plain;
    };
    const party = content.stories.find(({ id }) => id === story)?.party ?? [];
    const listRows = (count: Count): void => {
      const features = content.heroes.flatMap((hero) =>
        party.includes(hero.id) ? hero.features : [],
      );
      for (const { type, name } of features) if (type !== 'skill') count('used', name, 0);
    };
    return game.checkSetup(setup) ?? { game, content, maxInputs: MAX_INPUTS, trial, listRows };
  },
};
