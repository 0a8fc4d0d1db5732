import { refuse, type Refusal } from '#shared/kernel';
import type { Point } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import type { IndexedTrigger } from '../content/triggers';
import type { Resolution } from '../events';
import { waysToPay, type Payment } from '../rules/costs';
import { creatureById } from '../rules/creatures';
import { pendingOffers } from '../rules/firing';
import { checkReaction, pendingReaction } from '../rules/reactions';
import { destinations } from '../rules/routes';
import { attackInHand, resolveStrike } from '../rules/strike';
import { reactionChoiceSchema, type ReactionChoice, type ReactionInput } from '../schema';
import type { BattleView } from '../state';

export interface ReactionOption {
  reaction: ReactionChoice;
  refusal: Refusal | null;
  /** Where Reposition can step. */
  tiles: Point[];
}

/** The answers to a dodge; none if no dodge waits. */
export function reactionOptions(lookup: ContentIndex, view: BattleView): ReactionOption[] {
  const opening = pendingReaction(view);
  if (!opening) return [];
  return reactionChoiceSchema.options.map((reaction) => {
    if (reaction !== 'reposition') {
      return { reaction, refusal: checkReaction(lookup, view, opening, reaction), tiles: [] };
    }
    const defender = creatureById(view, opening.defender);
    const tiles = destinations(lookup, view, defender, lookup.rules.reactions.reposition_movement);
    return {
      reaction,
      refusal: tiles.length > 0 ? null : refuse('There is no room to step.'),
      tiles,
    };
  });
}

export interface PaidReactionOption {
  input: ReactionInput;
  trigger: IndexedTrigger;
  /** The trigger's `target`. */
  other: string | null;
  /** At least one. The first is used if the input has no `pay`. */
  payments: Payment[];
}

/** The paid reactions on offer; none if none waits. Passing is always allowed too. */
export function paidReactionOptions(lookup: ContentIndex, view: BattleView): PaidReactionOption[] {
  return pendingOffers(lookup, view).map(({ bearer, trigger: key, other }) => {
    const trigger = lookup.triggers.get(key);
    const input: ReactionInput = { type: 'reaction', reaction: trigger.definition.id ?? '' };
    return {
      input,
      trigger,
      other,
      payments: waysToPay(creatureById(view, bearer), [trigger.definition]),
    };
  });
}

/** The attack that a paid reaction interrupts, and what it comes to if nothing more changes. */
export function incomingAttack(
  lookup: ContentIndex,
  view: BattleView,
): { name: string; attacker: string; target: string; resolution: Resolution } | null {
  const blow = attackInHand(view);
  if (!blow) return null;
  const { resolution } = resolveStrike({ lookup, state: view }, blow);
  return { name: blow.attack.name, attacker: blow.attacker, target: blow.target, resolution };
}
