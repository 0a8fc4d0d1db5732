import { refuse, type Refusal } from '#shared/kernel';
import { samePoint } from '#shared/tabletop/grid';
import type { ContentIndex } from '../content/content-index';
import type { IndexedTrigger } from '../content/triggers';
import { LIMITS, type Pay } from '../schema';
import type { BattleState, Creature, StepOf } from '../state';
import { choosePayment, makePayment, type Payment } from './costs';
import { creatureById, findCreature } from './creatures';
import { holds, rotationOf } from './formulas';
import { endingOf } from './goal';
import { ownSource, queueEffects, type Play } from './play';
import { scopeOf } from './stats';
import { canIntercept } from './strike';
import { hasDroppedTriggers } from './triggers';

type Due = StepOf<'trigger'>;
type Period = NonNullable<BattleState['fired']>[number]['period'];

function periodOf(lookup: ContentIndex, state: BattleState, due: Due): Period | undefined {
  const { once } = lookup.triggers.get(due.trigger).definition;
  return once === 'rotation' ? (due.circumstances.rotation ?? rotationOf(lookup, state.now)) : once;
}

/** Whether a trigger that has come due may fire now, if its cost is paid. */
function mayFire(
  lookup: ContentIndex,
  state: BattleState,
  due: Due,
  trigger: IndexedTrigger,
  bearer: Creature,
): boolean {
  const { when, phase, definition } = trigger;
  if (bearer.defeated && when !== 'defeated') return false;
  if (phase !== undefined && bearer.kind === 'monster' && bearer.phase !== phase) return false;
  if (due.from && samePoint(due.from, bearer.at)) return false;
  const isSame = (other: { bearer: string; trigger: string }): boolean =>
    other.bearer === due.bearer && other.trigger === due.trigger;

  if (definition.once) {
    const period = periodOf(lookup, state, due);
    if (state.fired?.some((other) => isSame(other) && other.period === period)) return false;
  }
  const intercepts =
    when === 'ally_attacked' && definition.effects.some(({ action }) => action === 'intercept');
  if (intercepts && !canIntercept(state, bearer)) return false;
  const scope = scopeOf(lookup, state, bearer, findCreature(state, due.other), due.circumstances);
  if (!holds(definition.if, scope)) return false;
  // Last, because the stack may be long.
  return !state.pending.some((step) => step.kind === 'resolving' && isSame(step));
}

function paymentFor(
  lookup: ContentIndex,
  state: BattleState,
  due: Due,
  pay?: Pay,
): Payment | Refusal {
  const { name, definition } = lookup.triggers.get(due.trigger);
  return choosePayment(lookup, creatureById(state, due.bearer), name, [definition], pay);
}

/** Counts a firing. False once there have been too many for this input. */
function countFiring(play: Play): boolean {
  play.firings = (play.firings ?? 0) + 1;
  if (play.firings === LIMITS.firings + 1) play.context.emit({ type: 'triggers_dropped' });
  return !hasDroppedTriggers(play);
}

function fire(play: Play, due: Due, payment: Payment): void {
  if (!countFiring(play)) return;
  const { lookup, state, context } = play;
  const { key: trigger, name, when, definition } = lookup.triggers.get(due.trigger);
  const { bearer, other, circumstances } = due;
  const period = periodOf(lookup, state, due);
  if (period !== undefined) state.fired = [...(state.fired ?? []), { bearer, trigger, period }];
  context.emit({ type: 'triggered', creature: bearer, trigger, name, when, other });
  makePayment(play, creatureById(state, bearer), payment);
  state.pending.push({ kind: 'resolving', bearer, trigger });
  const aim = { target: other, tile: null };
  const paid = payment.beads.length > 0;
  queueEffects(
    state,
    { name, by: bearer, actor: bearer, aim, paid, trigger, ...circumstances },
    definition.effects,
  );
}

/** Fires a due trigger or drops it. False if a hero must be asked first. */
export function resolveTrigger(play: Play, due: Due): boolean {
  const { lookup, state } = play;
  const trigger = lookup.triggers.get(due.trigger);
  const bearer = creatureById(state, due.bearer);
  if (trigger.isReward) {
    const victor = findCreature(state, due.other);
    if (victor?.kind !== 'hero') return true;
    queueEffects(
      state,
      ownSource(`${bearer.name}'s fall`, victor.id, victor.id),
      trigger.definition.effects,
    );
    return true;
  }
  if (hasDroppedTriggers(play)) return true;
  const payment = paymentFor(lookup, state, due);
  if ('reason' in payment || !mayFire(lookup, state, due, trigger, bearer)) return true;
  if (trigger.asks && bearer.kind === 'hero' && !bearer.ward) {
    // A fallen hero is asked even if the battle would be lost, since the answer may revive it.
    const ending = endingOf(state);
    return (
      Boolean(play.unasked) || ending === 'victory' || (ending === 'defeat' && !bearer.defeated)
    );
  }
  fire(play, due, payment);
  return true;
}

/** The paid reactions that one hero is being asked about: all that it can use at this moment. */
export function pendingOffers(lookup: ContentIndex, state: BattleState): Due[] {
  const top = state.pending.at(-1);
  if (top?.kind !== 'trigger') return [];
  const bearer = creatureById(state, top.bearer);
  const { when } = lookup.triggers.get(top.trigger);
  const offers: Due[] = [];
  for (const due of state.pending.toReversed()) {
    if (due.kind !== 'trigger' || due.bearer !== top.bearer) break;
    const trigger = lookup.triggers.get(due.trigger);
    if (!trigger.asks || trigger.when !== when || due.other !== top.other) continue;
    if (
      mayFire(lookup, state, due, trigger, bearer) &&
      !('reason' in paymentFor(lookup, state, due))
    )
      offers.push(due);
  }
  return offers;
}

function offerNamed(lookup: ContentIndex, offers: readonly Due[], id: string): Due | undefined {
  return offers.find((due) => lookup.triggers.get(due.trigger).definition.id === id);
}

export function checkOffer(
  lookup: ContentIndex,
  state: BattleState,
  reaction: string,
  pay?: Pay,
): Refusal | null {
  if (reaction === 'pass') return null;
  const offers = pendingOffers(lookup, state);
  const due = offerNamed(lookup, offers, reaction);
  const names = offers.map(({ trigger }) => lookup.triggers.get(trigger).name);
  if (!due) return refuse(`That is not on offer now: use ${names.join(' or ')}, or pass.`);
  const payment = paymentFor(lookup, state, due, pay);
  return 'reason' in payment ? payment : null;
}

/** Passing declines them all. After one is used, the hero is asked about any others again. */
export function answerOffer(play: Play, hero: Creature, reaction: string, pay?: Pay): void {
  const { lookup, state, context } = play;
  const offers = pendingOffers(lookup, state);
  const due = reaction === 'pass' ? undefined : offerNamed(lookup, offers, reaction);
  const answered = new Set<unknown>(due ? [due] : offers);
  state.pending = state.pending.filter((step) => !answered.has(step));
  const payment = due && paymentFor(lookup, state, due, pay);
  if (payment && 'beads' in payment) fire(play, due, payment);
  else context.emit({ type: 'reacted', creature: hero.id, reaction: 'pass' });
}

/** Forgets the `once` of periods that are over, as a turn begins. */
export function renewTriggers({ lookup, state }: Play): void {
  if (!state.fired?.length) return;
  const rotation = rotationOf(lookup, state.now);
  state.fired = state.fired.filter(({ period }) => period === 'battle' || period === rotation);
}
