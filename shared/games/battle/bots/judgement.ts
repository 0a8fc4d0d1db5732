import { freeMoves } from '../choices/options';
import { firstEffect } from '../rules/aiming';
import type { BattleInput } from '../schema';
import type { BotContext } from './context';
import { Evaluator } from './evaluator';
import { Positions } from './positions';
import { Threats } from './threats';
import { Trials } from './trials';

/** An input, and its worth in points of damage to the boss. */
export interface Offer {
  input: BattleInput;
  worth: number;
}

/** The ways in which one decision is judged. Each keeps what it has worked out. */
export interface Judgement {
  context: BotContext;
  evaluator: Evaluator;
  trials: Trials;
  positions: Positions;
}

export function judgementOf(context: BotContext): Judgement {
  const [quickest] = freeMoves(context.lookup, context.me);
  const stride = context.amount((quickest && firstEffect(quickest, 'move')?.distance) ?? 1);
  const threats = new Threats(context);
  const evaluator = new Evaluator(context, threats);
  const trials = new Trials(context, threats, evaluator);
  const positions = new Positions(context, threats, evaluator, trials, stride);
  return { context, evaluator, trials, positions };
}
