import { samePoint } from '#shared/tabletop/grid';
import { paidReactionOptions, reactionOptions } from '../choices/reactions';
import { creatureById } from '../rules/creatures';
import type { ReactionInput } from '../schema';
import type { Judgement, Offer } from './judgement';

const PASS: ReactionInput = { type: 'reaction', reaction: 'pass' };

/** Each is worth what it gains over passing, once the blow has fallen. */
export function paidReactionOffers({ context, trials }: Judgement): Offer[] {
  const passing = trials.of(PASS).worth;
  const paid = paidReactionOptions(context.lookup, context.view).map(({ input }) => ({
    input,
    worth: trials.of(input).worth - passing,
  }));
  return [{ input: PASS, worth: 0 }, ...paid];
}

export function dodgeOffers(judgement: Judgement, attacker: string): Offer[] {
  const { context, evaluator, positions, trials } = judgement;
  const { lookup, view, me } = context;
  const { brace_condition, reposition_movement } = lookup.rules.reactions;
  const offers: Offer[] = [{ input: PASS, worth: 0 }];
  for (const { reaction, refusal, tiles } of reactionOptions(lookup, view)) {
    const input: ReactionInput = { type: 'reaction', reaction };
    if (refusal) continue;
    if (reaction === 'riposte') {
      const { attack } = positions;
      const swift = { ...attack, modifiers: [...attack.modifiers, 'swift' as const] };
      const worth = !context.triesOut
        ? evaluator.strike(swift, me.at, creatureById(view, attacker))
        : trials.of(input).worth - trials.of(PASS).worth;
      offers.push({ input, worth });
    } else if (reaction === 'brace') {
      const brace = lookup.conditions.get(brace_condition);
      offers.push({ input, worth: 0.01 + evaluator.condition(me, brace, 0) / 2 });
    } else if (reaction === 'reposition') {
      const stay = positions.worthAt(me.at, me.clock);
      for (const { to, end, worth } of positions.stops(reposition_movement)) {
        if (!tiles.some((tile) => samePoint(tile, to))) continue;
        const gain = worth + positions.worthAt(end, me.clock) - stay;
        offers.push({ input: { ...input, to }, worth: gain });
      }
    }
  }
  return offers;
}
