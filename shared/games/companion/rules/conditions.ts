import { EFFECTS, type Condition, type Effect } from '../schema';
import type { Figure } from '../state';
import { nameOf } from './figures';
import { pileOf, supplyOf } from './modifiers';
import type { Play } from './play';

export const HEALED: readonly Condition[] = ['poison', 'wound', 'brittle', 'bane'];
/** These stay until a heal or damage ends them; the others wear off. */
const LASTING: readonly Condition[] = ['poison', 'wound', 'brittle', 'ward', 'regenerate'];

export function hasCondition(figure: Figure, condition: Condition): boolean {
  return figure.conditions.includes(condition);
}

/** The effects that a figure is not immune to. */
export function effectsFor(figure: Figure): Effect[] {
  return EFFECTS.filter((effect) => !figure.immunities.includes(effect));
}

export function give(play: Play, figure: Figure, effect: Effect): void {
  const { state, context } = play;
  if (figure.immunities.includes(effect)) return;
  if (effect === 'bless' || effect === 'curse') {
    const pile = pileOf(state, figure);
    if (supplyOf(play, pile, effect) <= 0) return;
    pile.left.push(effect);
  } else {
    const ownTurn = state.turn?.figure === figure.id;
    // A second Bane does not put off the first.
    if (effect === 'bane' && hasCondition(figure, effect)) return;
    if (ownTurn && !figure.fresh.includes(effect)) figure.fresh.push(effect);
    if (hasCondition(figure, effect)) return;
    figure.conditions.push(effect);
  }
  context.emit({ type: 'gained', name: nameOf(figure), effect });
}

export function removeCondition({ context }: Play, figure: Figure, condition: Condition): void {
  if (!hasCondition(figure, condition)) return;
  figure.conditions = figure.conditions.filter((other) => other !== condition);
  figure.fresh = figure.fresh.filter((other) => other !== condition);
  context.emit({ type: 'lost', name: nameOf(figure), condition });
}

/** At the end of the figure's turn, removes the conditions that it had when the turn began. */
export function wearOff(play: Play, figure: Figure): void {
  for (const condition of figure.conditions) {
    if (LASTING.includes(condition) || figure.fresh.includes(condition)) continue;
    removeCondition(play, figure, condition);
  }
  figure.fresh = [];
}
