import { refuse, unchangedUpTo, type Game, type GameModule, type Refusal } from '#shared/kernel';
import { indexContent, type ContentIndex } from './content-index';
import type { CompanionEvent } from './events';
import { describeUndone, disclosedIn, guestContent, guestCutouts } from './guests';
import { randomInput } from './random-input';
import { findCharacter, seatName } from './rules/figures';
import { applyInput, checkInput, promptsOf } from './rules/inputs';
import { TABLE_SEAT } from './rules/play';
import { characterSeats, checkSetup, initialState } from './rules/start';
import {
  contentSchema,
  inputSchema,
  setupSchema,
  type CompanionContent,
  type CompanionInput,
  type CompanionSetup,
} from './schema';
import { imagine, viewOf } from './secrets';
import type { CompanionState, CompanionView } from './state';
import { describeStanding } from './text/log';

export interface CompanionTypes {
  setup: CompanionSetup;
  state: CompanionState;
  input: CompanionInput;
  event: CompanionEvent;
  view: CompanionView;
}

export interface Companion extends Game<CompanionTypes> {
  readonly lookup: ContentIndex;
}

const RULES = { id: 'companion', rulesVersion: 1 };

function refusal(reason: string | null): Refusal | null {
  return reason === null ? null : refuse(reason);
}

/** One match is a whole campaign: any number of scenarios, until the table closes it. */
export function createCompanion(content: CompanionContent): Companion {
  const lookup = indexContent(content);
  return {
    ...RULES,
    lookup,
    schemas: { setup: setupSchema, input: inputSchema },
    seating: {
      commonSeat: TABLE_SEAT,
      leading: {
        words: 'start the next scenario or end the campaign',
        covers: ({ type }) => ['next-scenario', 'scenario', 'close'].includes(type),
      },
      describe: (view, seat) => ({
        name: seatName(view, seat),
        icon: lookup.classes.find(findCharacter(view, seat)?.class)?.icon,
      }),
      guestContent: (_setup, state) => guestContent(content, { lookup, state }),
      guestCutouts: (state) => guestCutouts({ lookup, state }),
      disclosed: (state) => disclosedIn({ lookup, state }),
      guestSetup: (setup) => setup,
      describeUndone: (events) => describeUndone(lookup, events),
    },
    checkSetup: (setup) => refusal(checkSetup(lookup, setup)),
    seats: (setup) => [TABLE_SEAT, ...characterSeats(setup)],
    start: (setup) => initialState(lookup, setup),
    prompts: promptsOf,
    check: (state, seat, input) => refusal(checkInput({ lookup, state }, seat, input)),
    apply: (state, seat, input, context) => applyInput({ lookup, state, context }, seat, input),
    view: viewOf,
    viewEvent: (event) => event,
    outcome({ stage, chronicle, seats }) {
      const ending = chronicle.at(-1)?.result;
      if (stage !== 'closed' || !ending) return null;
      return { ending, winners: ending === 'victory' ? [...seats] : [] };
    },
    describeStanding,
    imagine: (view, random) => imagine(lookup, view, random),
    randomInput: (state, seat, random) => randomInput({ lookup, state }, seat, random),
    clone: (state) => structuredClone(state),
    migrate: unchangedUpTo(RULES.rulesVersion, 'table'),
  };
}

export const companionModule: GameModule<CompanionTypes, CompanionContent> = {
  ...RULES,
  contentSchema,
  create: createCompanion,
};
