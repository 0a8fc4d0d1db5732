import { refuse, type Refusal } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import type { Action, ActionInput, Usage } from '../schema';
import type { Aim, BattleState, Hero } from '../state';
import { checkAim, firstEffect, type Attempt } from './aiming';
import { discardFromHand, lackingBead } from './beads';
import { findCreature } from './creatures';
import { handleItem } from './inventory';
import { loadoutOf } from './loadout';
import { NO_AIM, queueEffects, type Play } from './play';
import { triggerTerrain } from './terrain';

/** The action that everyone has for free and that attacks: the weapon's own. */
export function isPlainAttack(action: Action): boolean {
  return action.common && action.beads.length === 0 && firstEffect(action, 'attack') !== undefined;
}

/** Before conditions. 0 is a free action, which keeps the turn. */
export function printedCost(lookup: ContentIndex, hero: Hero, action: Action): number {
  const own = isPlainAttack(action) ? loadoutOf(lookup, hero).weapon?.wheel_cost : undefined;
  return own ?? action.wheel_cost;
}

function aimOf(state: BattleState, hero: Hero, usage: Usage, input: ActionInput): Aim {
  switch (usage.target) {
    case 'none':
      return NO_AIM;
    case 'destination':
      return { target: null, tile: input.to ?? null, via: input.via ?? [] };
    case 'tile':
      return {
        target: null,
        tile: input.to ?? findCreature(state, input.target ?? null)?.at ?? null,
      };
    case 'friend':
      return { target: input.target ?? hero.id, tile: null };
    case 'enemy':
    case 'ally':
      return { target: input.target ?? null, tile: null };
  }
}

/** The action's own effects, or those of the consumable that it uses. */
export function attemptOf(
  lookup: ContentIndex,
  state: BattleState,
  hero: Hero,
  action: Action,
  input: ActionInput,
): Attempt {
  const usage = (action.inventory === 'use' ? lookup.items.find(input.item) : undefined) ?? action;
  const aim = aimOf(state, hero, usage, input);
  const paid = action.beads.length > 0;
  const source = { name: usage.name, by: hero.id, actor: hero.id, aim, paid };
  const offHand = lookup.weapons.find(hero.gear.off_hand);
  const fromOffHand =
    offHand?.actions.includes(action.id) &&
    !loadoutOf(lookup, hero).weapon?.actions.includes(action.id);
  return { hero, usage, source: fromOffHand ? { ...source, weapon: hero.gear.off_hand } : source };
}

/** Whether the hero has the action, the beads and the item, wherever it is then aimed. */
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
  const lacking = lackingBead(hero.hand, action.beads);
  if (lacking) {
    const count = action.beads.filter((bead) => bead === lacking).length;
    const price = count === 1 ? `a ${lacking} bead` : `${count} ${lacking} beads`;
    return refuse(
      `${action.name} needs ${price}, and ${hero.name} holds ${hero.hand[lacking] || 'none'}.`,
    );
  }
  if (input.discard?.length) {
    if (!action.rest) return refuse('Beads can be discarded only when resting.');
    const absent = lackingBead(hero.hand, [...action.beads, ...input.discard]);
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
  return (
    checkMeans(lookup, state, hero, action, input) ??
    checkAim(lookup, state, attemptOf(lookup, state, hero, action, input))
  );
}

/** Pays for the action and queues its effects. */
export function takeAction(play: Play, hero: Hero, input: ActionInput): void {
  const { lookup, state, context } = play;
  const action = lookup.actions.get(input.action);
  const { usage, source } = attemptOf(lookup, state, hero, action, input);
  const cost = printedCost(lookup, hero, action);
  if (state.turn && cost > 0) {
    state.turn.stage = 'closing';
    state.turn.cost = cost;
  }
  const taken = {
    type: 'action_taken',
    creature: hero.id,
    action: action.id,
    name: action.name,
  } as const;
  context.emit(action.inventory ? { ...taken, item: input.item } : taken);
  discardFromHand(play, hero, action.beads, true);
  if (input.discard) discardFromHand(play, hero, input.discard, false);

  const handled = action.inventory && handleItem(lookup, state, hero, action, input);
  if (handled && 'gear' in handled) {
    hero.gear = handled.gear;
    state.dropped = handled.dropped;
    context.emit({ type: 'gear_changed', creature: hero.id, ...handled });
  }
  if (action.rest) triggerTerrain(play, hero, hero.at, 'rest');
  queueEffects(state, source, usage.effects);
}
