import { SeededContext, type Refusal, type Seat } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import type { BattleEvent } from '../events';
import { attemptOf } from '../rules/actions';
import { routeOf } from '../rules/aiming';
import { creatureById, heroById } from '../rules/creatures';
import { beginInput, checkInput } from '../rules/inputs';
import { playOf, type Play } from '../rules/play';
import { cloneState } from '../rules/start';
import { finishTurn } from '../rules/turns';
import { segmentOf, wheelQueue } from '../rules/wheel';
import type { BattleInput } from '../schema';
import type { BattleView } from '../state';

export interface Landing {
  cost: number;
  clock: number;
  segment: number;
  /** Who is due before the hero's next turn. */
  before: string[];
}

export interface Preview {
  /** What happens until the turn ends or someone must choose, triggers included, without the beads that chance picks. */
  events: BattleEvent[];
  /** How many beads the hero will draw. */
  draws: number;
  /** The position then. Beads that were drawn or peeked at in it are made up. */
  after: BattleView;
  /** The movement that a move to a chosen tile spends. */
  movement: number | null;
  /** Null for a reaction, a free action, or an action that the hero does not survive. */
  landing: Landing | null;
}

/** A copy of a position on which the real rules can be tried out. */
export function sandbox(
  lookup: ContentIndex,
  view: BattleView,
): { play: Play; events: BattleEvent[] } {
  const events: BattleEvent[] = [];
  const context = new SeededContext<BattleEvent>(0, (event) => events.push(event));
  return { play: playOf(lookup, cloneState(view), context), events };
}

function dependsOnChance(event: BattleEvent): boolean {
  if (event.type === 'beads_discarded') return !event.paid;
  return event.type === 'beads_drawn' || event.type === 'bag_refilled' || event.type === 'peeked';
}

/** Where a creature would land after a turn of this cost. */
export function previewLanding(
  lookup: ContentIndex,
  view: BattleView,
  id: string,
  cost: number,
): Landing {
  const clock = view.now + cost;
  const before = wheelQueue(view).filter((other) => other.id !== id && other.clock <= clock);
  return {
    cost,
    clock,
    segment: segmentOf(lookup, clock),
    before: before.map((other) => other.id),
  };
}

export function previewInput(
  lookup: ContentIndex,
  view: BattleView,
  seat: Seat,
  input: BattleInput,
): Preview | Refusal {
  const refusal = checkInput(lookup, view, seat, input);
  if (refusal) return refusal;
  const { play, events } = sandbox(lookup, view);
  beginInput(play, seat, input);
  finishTurn(play);

  const after = play.state;
  let draws = 0;
  let landing: Landing | null = null;
  for (const event of events) {
    if (event.type === 'beads_drawn' && event.creature === seat) draws += event.beads.length;
    if (
      event.type === 'turn_ended' &&
      event.creature === seat &&
      !creatureById(after, seat).defeated
    ) {
      landing = previewLanding(lookup, after, seat, event.cost);
    }
  }
  const certain = events.filter((event) => !dependsOnChance(event));
  return {
    events: certain,
    draws,
    after,
    movement: movementSpent(lookup, view, seat, input),
    landing,
  };
}

function movementSpent(
  lookup: ContentIndex,
  view: BattleView,
  seat: Seat,
  input: BattleInput,
): number | null {
  if (input.type !== 'action') return null;
  const attempt = attemptOf(
    lookup,
    view,
    heroById(view, seat),
    lookup.actions.get(input.action),
    input,
  );
  const route = attempt.usage.target === 'destination' ? routeOf(lookup, view, attempt) : null;
  return route && 'cost' in route ? route.cost : null;
}
