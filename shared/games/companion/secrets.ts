import type { Random, Seat } from '../../kernel';
import { rulesOf, type Codex } from './codex';
import { IN_PLAY } from './rules/play';
import { LAST_INITIATIVE } from './schema';
import type { CompanionState, CompanionView } from './state';

export function viewOf(state: CompanionState, seats: readonly Seat[]): CompanionView {
  const secrets = state.secrets.filter(({ seat }) => seats.includes(seat));
  return structuredClone({ ...state, secrets });
}

/** Deals the other seats goals and initiatives that fit what they are known to have done. */
export function imagine(codex: Codex, view: CompanionView, random: Random): CompanionState {
  const state = structuredClone(view);
  if (state.stage !== 'goals' && !IN_PLAY.includes(state.stage)) return state;
  const known = state.secrets;
  const seen = known.flatMap(({ offered }) => offered);
  const deck = random.shuffled(codex.goals.all.filter(({ id }) => !seen.includes(id)));
  state.secrets = state.seats.map((seat) => {
    const own = known.find((secrets) => secrets.seat === seat);
    if (own) return own;
    const offered = deck.splice(0, rulesOf({ codex, state }).goals_dealt).map(({ id }) => id);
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
