import type { Bot } from '#shared/kernel';
import { randomInput } from '../choices/random';
import type { Battle, BattleTypes } from '../game';
import { pendingKeep, without } from '../rules/beads';
import { checkInput } from '../rules/inputs';
import { ActionOffers, leastUseful } from './actions';
import { BotContext, type Memory } from './context';
import { judgementOf, type Offer } from './judgement';
import { dodgeOffers, paidReactionOffers } from './reactions';
import { TACTICAL, type Weights } from './weights';

function offersIn(context: BotContext, isThorough: boolean): Offer[] {
  const draw = pendingKeep(context.view);
  if (draw) {
    const dropped = leastUseful(context, draw.drawn, draw.drawn.length - draw.count);
    return [{ input: { type: 'keep', beads: without(draw.drawn, dropped) ?? [] }, worth: 0 }];
  }
  const judgement = judgementOf(context);
  const step = context.view.pending.at(-1);
  if (step?.kind === 'react') return dodgeOffers(judgement, step.attacker);
  if (step?.kind === 'trigger') return paidReactionOffers(judgement);
  return new ActionOffers(judgement, isThorough).all();
}

/** The best first. Some may be illegal. Unless it is thorough, it leaves out what cannot be best. */
export function rankOffers(context: BotContext, isThorough = false): Offer[] {
  return offersIn(context, isThorough).sort((a, b) => b.worth - a.worth);
}

/** Plays as a sensible person does, looking one move ahead by the odds on show. */
export function tacticalBot(
  { lookup }: Battle,
  weights: Weights = TACTICAL,
  memory?: Memory,
): Bot<BattleTypes> {
  return {
    choose(view, seat, random) {
      const offers = rankOffers(new BotContext(lookup, view, seat, weights, memory));
      const legal = offers.find(({ input }) => !checkInput(lookup, view, seat, input));
      return legal?.input ?? randomInput(lookup, view, seat, random);
    },
  };
}
