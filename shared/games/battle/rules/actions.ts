import { listed, refuse, sumOf, type Refusal } from '#shared/kernel';
import { nearestTile } from '#shared/tabletop/squares';
import type { ContentIndex } from '../content/content-index';
import { nameOf } from '../content/machine';
import type { EventOf } from '../events';
import type { Action, ActionInput, Cost, Usage } from '../schema';
import type { Aim, BattleState, Hero } from '../state';
import { attacksAtOnce, checkAim, checkTests, firstEffect, type Attempt } from './aiming';
import { discardFromHand, lackingBead } from './beads';
import { choosePayment, makePayment, type Payment } from './costs';
import { findCreature } from './creatures';
import { handleItem } from './inventory';
import { loadoutOf } from './loadout';
import { checkOptions, chosenOptions, isPlainAttack, withOptions } from './options';
import { NO_AIM, queueEffects, type Play } from './play';
import { triggerTerrain } from './terrain';
import { queueMoment } from './triggers';
import { weaponOf } from './weapons';

/** Before conditions. 0 is a free action, which keeps the turn; no option makes an action free. */
export function printedCost(
  lookup: ContentIndex,
  hero: Hero,
  action: Action,
  options?: readonly string[],
): number {
  const own = isPlainAttack(action) ? loadoutOf(lookup, hero).weapon?.wheel_cost : undefined;
  const base = own ?? action.wheel_cost;
  if (!options) return base;
  const extra = sumOf(chosenOptions(lookup, hero, action, options), ({ wheel_cost }) => wheel_cost);
  return Math.max(Math.min(1, base), base + extra);
}

function aimOf(state: BattleState, hero: Hero, usage: Usage, input: ActionInput): Aim {
  switch (usage.target) {
    case 'none':
      return NO_AIM;
    case 'destination':
      return { target: null, tile: input.to ?? null, via: input.via ?? [] };
    case 'tile': {
      const target = findCreature(state, input.target ?? null);
      return { target: null, tile: input.to ?? (target ? nearestTile(target, hero.at) : null) };
    }
    case 'friend':
      return { target: input.target ?? hero.id, tile: null };
    case 'enemy':
    case 'ally':
      return { target: input.target ?? null, tile: null, part: input.part };
  }
}

/** The off-hand weapon, if the action is its own. */
function offHandFor(lookup: ContentIndex, hero: Hero, action: Action): string | undefined {
  if (hero.gear.off_hand === undefined) return undefined;
  const isOwn =
    lookup.weapons.find(hero.gear.off_hand)?.actions.includes(action.id) &&
    !loadoutOf(lookup, hero).weapon?.actions.includes(action.id);
  return isOwn ? hero.gear.off_hand : undefined;
}

/** The costs of an action with its options, and what must be left for the weapon and to discard. */
export function costsOf(
  lookup: ContentIndex,
  hero: Hero,
  action: Action,
  input: ActionInput,
): { costs: Cost[]; reserved?: Cost } {
  const costs = [action, ...chosenOptions(lookup, hero, action, input.options)];
  const spends = attacksAtOnce(action)
    ? weaponOf(lookup, hero, offHandFor(lookup, hero, action))?.spends
    : undefined;
  const beads = action.beads.includes('any') ? input.discard : undefined;
  return { costs, reserved: (spends ?? beads) && { spends, beads } };
}

/** Nearly every action costs just some coloured beads, and has no `if` to judge. */
function isSimple(lookup: ContentIndex, hero: Hero, action: Action, input: ActionInput): boolean {
  if (
    (input.options ?? input.pay ?? input.item ?? action.if ?? action.spends ?? action.or) !==
    undefined
  )
    return false;
  return !action.beads.includes('any') && !loadoutOf(lookup, hero).hasGatedWeapon;
}

function paymentFor(
  lookup: ContentIndex,
  hero: Hero,
  action: Action,
  input: ActionInput,
): Payment | Refusal {
  if (isSimple(lookup, hero, action, input))
    return choosePayment(lookup, hero, action.name, [action]);
  const { costs, reserved } = costsOf(lookup, hero, action, input);
  const options = chosenOptions(lookup, hero, action, input.options);
  const what =
    options.length > 0 ? `${action.name} with ${listed(options.map(nameOf))}` : action.name;
  return choosePayment(lookup, hero, what, costs, input.pay, reserved);
}

/** The action's own effects with its options, or those of the consumable that it uses. */
export function attemptOf(
  lookup: ContentIndex,
  state: BattleState,
  hero: Hero,
  action: Action,
  input: ActionInput,
): Attempt {
  let usage: Usage & { name: string } =
    (action.inventory === 'use' ? lookup.items.find(input.item) : undefined) ?? action;
  const options = chosenOptions(lookup, hero, action, input.options);
  const weapon = offHandFor(lookup, hero, action);
  let paid = action.beads.length > 0;
  if (options.length > 0 || action.or) {
    const { usages } = loadoutOf(lookup, hero);
    const key = `${action.id} ${input.item} ${input.options?.join(' ')}`;
    // Paying for an option does not cost an attack the weapon's own `crush`.
    const crush = paid ? undefined : weaponOf(lookup, hero, weapon)?.attack.crush;
    usage = usages.get(key) ?? withOptions(usage, options, crush);
    usages.set(key, usage);
    const payment = paymentFor(lookup, hero, action, input);
    if ('beads' in payment) paid = payment.beads.length > 0;
  }
  const source = {
    name: usage.name,
    by: hero.id,
    actor: hero.id,
    aim: aimOf(state, hero, usage, input),
    paid,
    weapon,
  };
  return { hero, usage, options, source };
}

/** Whether the hero has the action, the means to pay and the item, wherever it is then aimed. */
export function checkMeans(
  lookup: ContentIndex,
  state: BattleState,
  hero: Hero,
  action: Action,
  input: ActionInput,
): Refusal | null {
  if (!loadoutOf(lookup, hero).actions.includes(action)) {
    return refuse(`${hero.name} has no weapon or class that gives ${action.name}.`);
  }
  const wrongOption = input.options && checkOptions(lookup, hero, action, input.options);
  if (wrongOption) return wrongOption;
  const unmet =
    !isSimple(lookup, hero, action, input) &&
    checkTests(lookup, state, attemptOf(lookup, state, hero, action, input), false);
  if (unmet) return unmet;
  const payment = paymentFor(lookup, hero, action, input);
  if ('reason' in payment) return payment;
  if (input.discard?.length) {
    if (!action.rest) return refuse('Beads can be discarded only when resting.');
    const absent = lackingBead(hero.hand, [...payment.beads, ...input.discard]);
    if (absent) return refuse(`${hero.name} has too few ${absent} beads to discard.`);
  }
  const handled = action.inventory && handleItem(lookup, state, hero, action, input);
  return handled && 'reason' in handled ? handled : null;
}

export function checkAction(
  lookup: ContentIndex,
  state: BattleState,
  hero: Hero,
  input: ActionInput,
): Refusal | null {
  const action = lookup.actions.find(input.action);
  if (!action) return refuse(`There is ${lookup.actions.missing(input.action)}`);
  if (input.part !== undefined && (action.target !== 'enemy' || !firstEffect(action, 'attack'))) {
    return refuse(`Only an attack on an enemy can name a part, and ${action.name} is none.`);
  }
  return (
    checkMeans(lookup, state, hero, action, input) ??
    checkAim(lookup, state, attemptOf(lookup, state, hero, action, input))
  );
}

/** Pays for the action and queues its effects. */
export function takeAction(play: Play, hero: Hero, input: ActionInput): void {
  const { lookup, state, context } = play;
  const action = lookup.actions.get(input.action);
  const { usage, source, options } = attemptOf(lookup, state, hero, action, input);
  const payment = paymentFor(lookup, hero, action, input);
  const cost = printedCost(lookup, hero, action, input.options);
  if (state.turn && cost > 0) {
    state.turn.stage = 'closing';
    state.turn.cost = cost;
  }
  const taken: EventOf<'action_taken'> = {
    type: 'action_taken',
    creature: hero.id,
    action: action.id,
    name: action.name,
  };
  if (options.length > 0) taken.options = options.map(nameOf);
  if (action.inventory) taken.item = input.item;
  context.emit(taken);
  if ('beads' in payment) makePayment(play, hero, payment);
  if (input.discard) discardFromHand(play, hero, input.discard, false);

  const handled = action.inventory && handleItem(lookup, state, hero, action, input);
  if (handled && 'gear' in handled) {
    hero.gear = handled.gear;
    state.dropped = handled.dropped;
    context.emit({ type: 'gear_changed', creature: hero.id, ...handled });
  }
  if (action.rest) {
    queueMoment(play, 'rests', hero);
    triggerTerrain(play, hero, [hero.at], 'rest');
  }
  queueEffects(state, source, usage.effects);
}
