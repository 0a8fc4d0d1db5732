import type { Random, Seat } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { checkAction } from '../rules/actions';
import { pendingKeep } from '../rules/beads';
import type { Payment } from '../rules/costs';
import { heroById } from '../rules/creatures';
import { loadoutOf } from '../rules/loadout';
import { optionsOf } from '../rules/options';
import { pendingReaction } from '../rules/reactions';
import type { Action, ActionInput, BattleInput } from '../schema';
import type { BattleView, Hero } from '../state';
import { partOptions, paymentOptions } from './add-ons';
import { legalAims, unaimedInputs } from './options';
import { paidReactionOptions, reactionOptions } from './reactions';

function paidAnyWay<Input extends BattleInput>(
  input: Input,
  payments: Payment[],
  random: Random,
): Input {
  return payments.length > 1 ? { ...input, pay: random.pick(payments) } : input;
}

/** Tries each option half the time, then a part and a way to pay, and keeps what stays legal. */
function withAddOns(
  lookup: ContentIndex,
  view: BattleView,
  hero: Hero,
  action: Action,
  aimed: ActionInput,
  random: Random,
): ActionInput {
  let input = aimed;
  const attempt = (other: ActionInput): void => {
    if (other !== input && !checkAction(lookup, view, hero, other)) input = other;
  };
  for (const { id } of optionsOf(lookup, hero, action)) {
    if (random.below(2) === 0) attempt({ ...input, options: [...(input.options ?? []), id] });
  }
  const parts = partOptions(lookup, view, hero.id, input).filter(({ refusal }) => !refusal);
  if (parts.length > 0) input = random.pick([input, ...parts.map((one) => one.input)]);
  if (input.options || action.or || action.beads.includes('any')) {
    attempt(paidAnyWay(input, paymentOptions(lookup, view, hero.id, input), random));
  }
  return input;
}

/** Each available action is as likely as any other, however many ways it can be aimed. */
export function randomInput(
  lookup: ContentIndex,
  view: BattleView,
  seat: Seat,
  random: Random,
): BattleInput {
  const draw = pendingKeep(view);
  if (draw) return { type: 'keep', beads: random.shuffled(draw.drawn).slice(0, draw.count) };
  const offers = paidReactionOptions(lookup, view);
  if (offers.length > 0) {
    const offer = random.pick([null, ...offers]);
    return offer
      ? paidAnyWay(offer.input, offer.payments, random)
      : { type: 'reaction', reaction: 'pass' };
  }
  if (pendingReaction(view)) {
    const { reaction, tiles } = random.pick(
      reactionOptions(lookup, view).filter((one) => !one.refusal),
    );
    const input: BattleInput = { type: 'reaction', reaction };
    return tiles.length > 0 ? { ...input, to: random.pick(tiles) } : input;
  }
  const hero = heroById(view, seat);
  for (const action of random.shuffled(loadoutOf(lookup, hero).actions)) {
    for (const input of random.shuffled(unaimedInputs(lookup, view, hero, action))) {
      const aims = legalAims(lookup, view, seat, input);
      if (aims.length > 0) return withAddOns(lookup, view, hero, action, random.pick(aims), random);
    }
  }
  return { type: 'concede' };
}
