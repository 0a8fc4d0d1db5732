import type { Refusal, Seat } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { nameOf } from '../content/machine';
import { checkAction, checkMeans, costsOf } from '../rules/actions';
import { firstEffect } from '../rules/aiming';
import { waysToPay, type Payment } from '../rules/costs';
import { findCreature, heroById } from '../rules/creatures';
import { optionsOf } from '../rules/options';
import { partsOf } from '../rules/parts';
import type { ActionInput, Option, Part } from '../schema';
import type { BattleView } from '../state';

// What a player may add to an action: options, a way to pay, and a part to aim at.

export interface OptionSwitch {
  option: Option;
  name: string;
  on: boolean;
  /** The input with this option switched the other way. */
  toggled: ActionInput;
  /** Why it cannot be switched on beside those that are on. */
  refusal: Refusal | null;
}

export function optionSwitches(
  lookup: ContentIndex,
  view: BattleView,
  seat: Seat,
  input: ActionInput,
): OptionSwitch[] {
  const hero = heroById(view, seat);
  const action = lookup.actions.get(input.action);
  const { options: chosen = [], ...rest } = input;
  // Other options cost something else, so a way to pay does not carry over.
  delete rest.pay;
  return optionsOf(lookup, hero, action).map((option) => {
    const on = chosen.includes(option.id);
    const options = on ? chosen.filter((id) => id !== option.id) : [...chosen, option.id];
    const toggled = options.length > 0 ? { ...rest, options } : rest;
    const refusal = on ? null : checkMeans(lookup, view, hero, action, toggled);
    return { option, name: nameOf(option), on, toggled, refusal };
  });
}

/** Each different way to pay for an input with its options. The first is used without a `pay`. */
export function paymentOptions(
  lookup: ContentIndex,
  view: BattleView,
  seat: Seat,
  input: ActionInput,
): Payment[] {
  const hero = heroById(view, seat);
  const { costs, reserved } = costsOf(lookup, hero, lookup.actions.get(input.action), input);
  return waysToPay(hero, costs, reserved);
}

export interface PartOption {
  part: Part;
  name: string;
  input: ActionInput;
  refusal: Refusal | null;
}

/** The parts of an attack's target; none if the input is no attack on a creature with parts. */
export function partOptions(
  lookup: ContentIndex,
  view: BattleView,
  seat: Seat,
  aimed: ActionInput,
): PartOption[] {
  const target = findCreature(view, aimed.target ?? null);
  if (!target || !firstEffect(lookup.actions.get(aimed.action), 'attack')) return [];
  return partsOf(lookup, target).map((part) => {
    const input = { ...aimed, part: part.id };
    return {
      part,
      name: nameOf(part),
      input,
      refusal: checkAction(lookup, view, heroById(view, seat), input),
    };
  });
}
