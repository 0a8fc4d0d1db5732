import {
  creatureById,
  optionSwitches,
  partOptions,
  paymentOptions,
  type ActionInput,
  type ActionOption,
  type Creature,
  type OptionSwitch,
  type PartOption,
  type Payment,
} from '#shared/games/battle';
import type { Choices } from './choices';

/** What a player has added to an action before aiming it. */
export interface AddOns {
  options?: string[];
  pay?: Payment;
  /** It counts only if that creature is the one attacked. */
  part?: { target: string; id: string };
}

/** What may be added to one action. */
export interface AddOnMenu {
  action: ActionOption;
  switches: OptionSwitch[];
  /** Those of every target in reach. */
  parts: (PartOption & { target: Creature })[];
  /** Empty unless there is a choice. */
  payments: Payment[];
}

export function withAddOns(input: ActionInput, { options, pay, part }: AddOns): ActionInput {
  return {
    ...input,
    ...(options && { options }),
    ...(pay && { pay }),
    ...(part && part.target === input.target && { part: part.id }),
  };
}

/** Null if nothing can be added. */
export function addOnMenuOf(
  choices: Choices,
  action: ActionOption,
  { options }: AddOns = {},
): AddOnMenu | null {
  const { lookup, view, seat } = choices;
  const input = withAddOns(action.input, { options });
  const switches = optionSwitches(lookup, view, seat, input);
  const parts = choices.aims(action).flatMap((aim) =>
    partOptions(lookup, view, seat, aim).map((part) => ({
      ...part,
      target: creatureById(view, aim.target ?? seat),
    })),
  );
  const ways = paymentOptions(lookup, view, seat, input);
  const payments = ways.length > 1 ? ways : [];
  const count = switches.length + parts.length + payments.length;
  return count > 0 ? { action, switches, parts, payments } : null;
}
