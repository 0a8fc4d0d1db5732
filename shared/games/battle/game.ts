import { refuse, unchangedUpTo, type Game, type GameModule } from '#shared/kernel';
import { randomInput } from './choices/random';
import { indexContent, type ContentIndex } from './content/content-index';
import { lookupAt } from './content/difficulty';
import { Diagnostics } from '#shared/content/diagnostics';
import { inspectSetup } from './validation/setup';
import type { BattleEvent } from './events';
import { beginInput, checkInput, promptOf } from './rules/inputs';
import { playOf } from './rules/play';
import { cloneState, startBattle, viewOf } from './rules/start';
import { runUntilPrompt } from './rules/turns';
import {
  contentSchema,
  inputSchema,
  setupSchema,
  type BattleContent,
  type BattleInput,
  type BattleSetup,
} from './schema';
import { battleSeating } from './seating';
import type { BattleState, BattleView } from './state';
import { describeStanding } from './text/log';

export interface BattleTypes {
  setup: BattleSetup;
  state: BattleState;
  input: BattleInput;
  event: BattleEvent;
  view: BattleView;
}

export interface Battle extends Game<BattleTypes> {
  /** For a bot or a screen, build the game over `contentAt` the fight's level. */
  readonly lookup: ContentIndex;
}

const RULES = { id: 'battle', rulesVersion: 1 };

export function createBattle(content: BattleContent): Battle {
  const lookup = indexContent(content);
  const at = (fight: Pick<BattleSetup, 'difficulty'>) => lookupAt(lookup, fight.difficulty);
  return {
    ...RULES,
    lookup,
    schemas: { setup: setupSchema, input: inputSchema },
    seating: battleSeating(content),
    checkSetup(setup) {
      const diagnostics = new Diagnostics();
      inspectSetup(at(setup), setup, diagnostics);
      const errors = diagnostics.all.filter(({ severity }) => severity === 'error');
      return errors.length > 0 ? refuse(errors.map(({ message }) => message).join('\n')) : null;
    },
    seats: (setup) => setup.heroes.map((hero) => hero.id),
    start: (setup, context) => startBattle(at(setup), setup, context),
    prompts(state) {
      const prompt = promptOf(state);
      return prompt ? [prompt] : [];
    },
    check: (state, seat, input) => checkInput(at(state), state, seat, input),
    apply(state, seat, input, context) {
      const play = playOf(at(state), state, context);
      beginInput(play, seat, input);
      runUntilPrompt(play);
    },
    view: viewOf,
    viewEvent: (event) => event,
    outcome({ ending, creatures }) {
      if (!ending) return null;
      const heroes = creatures.filter((creature) => creature.kind === 'hero' && !creature.ward);
      return { ending, winners: ending === 'victory' ? heroes.map((hero) => hero.id) : [] };
    },
    describeStanding,
    imagine: cloneState,
    randomInput: (state, seat, random) => randomInput(at(state), state, seat, random),
    clone: cloneState,
    migrate: unchangedUpTo(RULES.rulesVersion, 'fight'),
  };
}

export const battleModule: GameModule<BattleTypes, BattleContent> = {
  ...RULES,
  contentSchema,
  create: createBattle,
};
