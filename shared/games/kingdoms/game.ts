import { refuse, unchangedUpTo, type Game, type GameModule, type Refusal } from '#shared/kernel';
import { botsOf } from './bots';
import { randomInput } from './bots/random';
import { CRESTS } from './crests';
import type { KingdomsTypes } from './events';
import { indexVariant, indexContent, type ContentIndex } from './content-index';
import { applyInput, checkInput } from './rules/inputs';
import { outcomeOf } from './rules/score';
import { promptsOf, initialState } from './rules/turns';
import { contentSchema, inputSchema, setupSchema } from './schema';
import type { KingdomsContent, KingdomsSetup } from './schema';
import { imagineState, viewEvent, viewState } from './secrets';
import { cloneState, seatAt, type KingdomsState, type Variant } from './state';
import { describeStanding } from './text/log';

const RULES = { id: 'kingdoms', rulesVersion: 1 };

export function checkSetup(content: KingdomsContent, setup: KingdomsSetup): Refusal | null {
  const names = setup.players.map(({ name }) => name.toLowerCase());
  const twin = setup.players.find(({ name }, at) => names.indexOf(name.toLowerCase()) < at);
  if (twin) return refuse(`Two players are called ${twin.name}. Give each a name of their own.`);
  const rules = indexVariant(content, setup);
  return 'reason' in rules ? rules : null;
}

export function createKingdoms(content: KingdomsContent): Game<KingdomsTypes> {
  const opened: ContentIndex[] = [];
  const rulesFor = (wanted: Variant): ContentIndex => {
    const known = opened.find(
      ({ ruleset, formula }) => ruleset.id === wanted.ruleset && formula.id === wanted.formula,
    );
    return known ?? opened[opened.push(indexContent(content, wanted)) - 1]!;
  };
  const rulesOf = ({ variant }: KingdomsState): ContentIndex => rulesFor(variant);
  const seats = (setup: KingdomsSetup): string[] => setup.players.map((_, at) => seatAt(at));
  const game: Game<KingdomsTypes> = {
    ...RULES,
    schemas: { setup: setupSchema, input: inputSchema },
    seating: {
      describe({ players }, seat) {
        const at = players.findIndex((player) => player.seat === seat);
        return { name: players[at]?.name ?? seat, icon: CRESTS[at]?.icon };
      },
      botFor(setup, seat) {
        const name = setup.players[seats(setup).indexOf(seat)]?.bot;
        return name ? bots[name] : null;
      },
      // Cards and rules are what every player of the printed game can read.
      guestContent: () => content,
      guestSetup: (setup) => setup,
    },
    checkSetup: (setup) => checkSetup(content, setup),
    seats,
    start: (setup, context) => initialState(indexContent(content, setup), setup, context),
    prompts: promptsOf,
    check: (state, seat, input) => checkInput(rulesOf(state), state, seat, input),
    apply(state, seat, input, context) {
      applyInput({ rules: rulesOf(state), state, context }, seat, input);
    },
    view: viewState,
    viewEvent,
    outcome: (state) => outcomeOf(rulesOf(state), state),
    describeStanding,
    imagine: (view, random) => imagineState(rulesOf(view), view, random),
    randomInput: (state, seat, random) => randomInput(rulesOf(state), state, seat, random),
    clone: cloneState,
    migrate: unchangedUpTo(RULES.rulesVersion, 'game'),
  };
  const bots = botsOf(game, rulesOf);
  return game;
}

export const kingdomsModule: GameModule<KingdomsTypes, KingdomsContent> = {
  ...RULES,
  contentSchema,
  create: createKingdoms,
};
