import type { Context } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import type { BattleEvent } from '../events';
import type { Effect } from '../schema';
import type { Aim, BattleState, Creature, EffectSource, StepOf } from '../state';

/** What a rule needs in order to change a battle. */
export interface Play {
  readonly lookup: ContentIndex;
  readonly state: BattleState;
  readonly context: Context<BattleEvent>;
  /** Triggers that have come due together. `queueDue` puts them in order on the pending stack. */
  due?: { step: StepOf<'trigger'>; bearer: Creature; rank: number }[];
  /** How many triggers have fired for this input. */
  firings?: number;
  /** For forecasts: heroes pass on every reaction instead of being asked. */
  unasked?: boolean;
}

/** Every key is given, so that the rules see one shape of object, which is faster. */
export function playOf(
  lookup: ContentIndex,
  state: BattleState,
  context: Context<BattleEvent>,
): Play {
  return { lookup, state, context, due: undefined, firings: 0, unasked: false };
}

export const NO_AIM: Aim = { target: null, tile: null };

/** They resolve in order, before anything that was already pending. */
export function queueEffects(
  state: BattleState,
  source: EffectSource,
  effects: readonly Effect[],
): void {
  for (let index = effects.length - 1; index >= 0; index--) {
    state.pending.push({ kind: 'effect', deed: source, effect: effects[index]! });
  }
}

/** Effects that a creature brings upon itself or that befall it: it is both actor and target. */
export function ownSource(name: string, actor: string, by: string | null): EffectSource {
  return { name, by, actor, aim: { target: actor, tile: null }, paid: false };
}
