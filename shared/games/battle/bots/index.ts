import { randomBot, type Bot } from '#shared/kernel';
import type { Battle, BattleTypes } from '../game';
import { battleExpert } from './expert';
import { plainBot } from './plain';
import { tacticalBot } from './tactical';
import { TACTICAL } from './weights';

export { advise, type Advice } from './advice';
export { randomBuild } from './random-build';
export { plainBot, tacticalBot };

/** The last three are the tactical bot with one habit changed, to measure what that habit is worth. */
export const battleBots = {
  tactical: (battle) => tacticalBot(battle),
  expert: battleExpert,
  plain: plainBot,
  random: randomBot,
  forgetful: (battle) => tacticalBot(battle, { ...TACTICAL, countsBeads: false }),
  kiting: (battle) =>
    tacticalBot(battle, { ...TACTICAL, caution: 3 * TACTICAL.caution, distanceKept: 0.15 }),
  resting: (battle) =>
    tacticalBot(battle, { ...TACTICAL, healing: 4, drawnBead: 2.5 * TACTICAL.drawnBead }),
} satisfies Record<string, (battle: Battle) => Bot<BattleTypes>>;

export type BattleBotName = keyof typeof battleBots;
