import { z } from 'zod';
import type { MatchSummary, TransferredFile } from '#shared/protocol';
import { id, matchName } from '#shared/protocol/fields';
import { buildSchema, difficultySchema, type Build, type Difficulty } from './schema';

export interface RosterHero {
  id: string;
  build: Build;
  updatedAt: number;
}

/** The hardest level at which a boss has been beaten. */
export interface Trophy {
  boss: string;
  name: string;
  icon: string;
  level: Difficulty;
}

/** The methods that the boss battle adds to the host's contract. */
export const battleRequests = {
  /** A campaign is a match of the game `campaign`: `matches.*` plays, lists and exports it. */
  'campaigns.start': z.object({
    campaign: id,
    name: matchName,
    heroes: z.array(buildSchema),
    difficulty: difficultySchema.optional(),
  }),
  /** Begins the next battle, or returns the one that is under way. */
  'campaigns.embark': z.object({ id, seed: z.int().optional() }),
  /** Brings the campaign's table back from a battle that has ended. */
  'campaigns.camp': z.object({ id }),
  'trophies.list': z.object({}),
  'heroes.list': z.object({}),
  /** Without an id it adds a hero. */
  'heroes.save': z.object({ id: id.optional(), build: buildSchema }),
  'heroes.delete': z.object({ id }),
  'heroes.export': z.object({ ids: z.array(id).min(1) }),
};
type BattleRequests = typeof battleRequests;

declare module '#shared/protocol/contract' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Requests extends BattleRequests {}

  interface Results {
    'campaigns.start': MatchSummary;
    'campaigns.embark': MatchSummary;
    'campaigns.camp': null;
    'trophies.list': Trophy[];
    'heroes.list': RosterHero[];
    'heroes.save': RosterHero;
    'heroes.delete': null;
    'heroes.export': TransferredFile;
  }
}
