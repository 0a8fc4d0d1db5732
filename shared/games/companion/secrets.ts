import type { Random, Seat } from '#shared/kernel';
import { inEditions, rulesOf, type ContentIndex } from './content-index';
import { IN_PLAY, IN_SCENARIO } from './rules/play';
import { LAST_INITIATIVE } from './schema';
import type { CompanionState, CompanionView } from './state';

/** Lists each key explicitly, so that a new key is hidden by default. */
const PUBLIC = [
  ...(['stage', 'ruleset', 'seats', 'characters', 'ready', 'scenario', 'level'] as const),
  ...(['reputation', 'eventDecks', 'chronicle', 'encounters', 'result'] as const),
  ...(['round', 'figures', 'made', 'revealed', 'arrival', 'elements', 'infusing'] as const),
  ...(['modifiers', 'abilities', 'entered', 'groups', 'acted', 'skipped', 'turn'] as const),
  ...(['question', 'picks', 'attack', 'retaliations', 'looseCoins'] as const),
  ...(['script', 'progress', 'archive', 'editions'] as const),
];

export function viewOf(state: CompanionState, seats: readonly Seat[]): CompanionView {
  const shown = Object.fromEntries(
    PUBLIC.flatMap((key) => (key in state ? [[key, state[key]]] : [])),
  );
  // The old records are sent only between scenarios, so that a long campaign plays as fast.
  if (state.archive && IN_SCENARIO.includes(state.stage))
    shown.archive = { ...state.archive, text: '' };
  const secrets = state.secrets.filter(({ seat }) => seats.includes(seat));
  return structuredClone({ ...(shown as Pick<CompanionState, (typeof PUBLIC)[number]>), secrets });
}

/** Fills in random goals and initiatives for the other seats, consistent with the view. */
export function imagine(lookup: ContentIndex, view: CompanionView, random: Random): CompanionState {
  const state = structuredClone(view);
  if (state.stage !== 'goals' && !IN_PLAY.includes(state.stage)) return state;
  const known = state.secrets;
  const seen = known.flatMap(({ offered }) => offered);
  const deck = random.shuffled(
    inEditions({ lookup, state }, 'goals').filter(({ id }) => !seen.includes(id)),
  );
  state.secrets = state.seats.map((seat) => {
    const own = known.find((secrets) => secrets.seat === seat);
    if (own) return own;
    const offered = deck.splice(0, rulesOf({ lookup, state }).goals_dealt).map(({ id }) => id);
    const chosen = state.stage !== 'goals' || state.ready.includes(seat);
    return {
      seat,
      offered,
      goal: chosen ? random.pick(offered) : null,
      initiative: state.entered.includes(seat) ? 1 + random.below(LAST_INITIATIVE) : null,
    };
  });
  return state;
}
