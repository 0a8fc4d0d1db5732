import { refuse, type Refusal, type Seat } from '#shared/kernel';
import { contains, tilesWithin, type Point } from '#shared/tabletop/grid';
import { findGear, type ContentIndex } from '../content/content-index';
import { checkAction, attemptOf, checkMeans, printedCost } from '../rules/actions';
import { checkAim, checkTests, firstEffect, reachOf } from '../rules/aiming';
import { creatureAt, heroById, isFoe } from '../rules/creatures';
import { movementOf } from '../rules/effects';
import { isAtHand, SLOT_NAMES, slotsFor } from '../rules/inventory';
import { loadoutOf } from '../rules/loadout';
import { isPlainAttack } from '../rules/options';
import { spanOf } from '../rules/reach';
import { destinations } from '../rules/routes';
import { heldCost } from '../rules/wheel';
import { SLOTS, type Action, type ActionInput, type CostBead, type Usage } from '../schema';
import type { BattleView, Hero } from '../state';

/** One thing that a hero could do, before it is aimed. */
export interface ActionOption {
  action: Action;
  input: ActionInput;
  name: string;
  icon: string | undefined;
  /** With conditions counted in. 0 keeps the turn. */
  wheelCost: number;
  beads: readonly CostBead[];
  target: Usage['target'];
  /** Set if there is no legal way to do it now. */
  refusal: Refusal | null;
}

/** An action's inputs without aim: one, or one for each item that it could handle. */
export function unaimedInputs(
  lookup: ContentIndex,
  view: BattleView,
  hero: Hero,
  action: Action,
): ActionInput[] {
  const input: ActionInput = { type: 'action', action: action.id };
  if (!action.inventory) return [input];
  const packed = [...new Set(hero.gear.backpack)];
  switch (action.inventory) {
    case 'swap':
      return packed.flatMap((item) =>
        slotsFor(lookup, item).map((slot) => ({ ...input, item, slot })),
      );
    case 'use':
      return packed
        .filter((item) => lookup.items.find(item)?.kind === 'consumable')
        .map((item) => ({ ...input, item }));
    case 'drop':
      return [
        ...packed.map((item) => ({ ...input, item })),
        ...SLOTS.flatMap((slot) =>
          hero.gear[slot] ? { ...input, item: hero.gear[slot], slot } : [],
        ),
      ];
    case 'pick_up': {
      const near = view.dropped.filter((one) => isAtHand(hero, action, one)).map((one) => one.item);
      return [...new Set(near)].map((item) => ({ ...input, item }));
    }
  }
}

/** Every complete, legal form of an input. */
export function legalAims(
  lookup: ContentIndex,
  view: BattleView,
  seat: Seat,
  input: ActionInput,
): ActionInput[] {
  const hero = heroById(view, seat);
  const action = lookup.actions.get(input.action);
  if (checkMeans(lookup, view, hero, action, input)) return [];
  const attempt = attemptOf(lookup, view, hero, action, input);
  const isLegal = (aimed: ActionInput): boolean =>
    !checkAim(lookup, view, attemptOf(lookup, view, hero, action, aimed));
  switch (attempt.usage.target) {
    case 'none':
      return [input].filter(isLegal);
    case 'destination': {
      const move = firstEffect(attempt.usage, 'move');
      if (!move) return [];
      const budget = movementOf(lookup, view, hero, move, attempt.source);
      return destinations(lookup, view, hero, budget, move.leap).map((to) => ({ ...input, to }));
    }
    case 'tile':
      return tilesWithin(view.ground, hero.at, spanOf(reachOf(lookup, view, attempt)))
        .map((to) => ({ ...input, to }))
        .filter(isLegal);
    case 'enemy':
    case 'ally':
    case 'friend':
      return view.creatures.map(({ id }) => ({ ...input, target: id })).filter(isLegal);
  }
}

const NO_AIM_REASONS: Record<Usage['target'], string> = {
  none: 'This would do nothing now.',
  enemy: 'No enemy is in reach.',
  ally: 'No ally who needs it is in reach.',
  friend: 'Nobody who needs it is in reach.',
  destination: 'There is nowhere to go.',
  tile: 'No tile is in reach.',
};

/** The `if` that rules out every target, if that is why there is none. */
function unmetTest(
  lookup: ContentIndex,
  view: BattleView,
  hero: Hero,
  action: Action,
  input: ActionInput,
): Refusal | null {
  const wantsFoe = attemptOf(lookup, view, hero, action, input).usage.target === 'enemy';
  const refusals = view.creatures
    .filter((one) => !one.defeated && isFoe(one) === wantsFoe)
    .map(({ id }) =>
      checkTests(
        lookup,
        view,
        attemptOf(lookup, view, hero, action, { ...input, target: id }),
        true,
      ),
    );
  return refusals.includes(null) ? null : (refusals[0] ?? null);
}

export function turnCost(
  lookup: ContentIndex,
  view: BattleView,
  hero: Hero,
  action: Action,
  options?: readonly string[],
): number {
  const printed = printedCost(lookup, hero, action, options);
  const surcharge = view.turn?.actor === hero.id ? view.turn.surcharge : 0;
  return printed === 0 ? 0 : heldCost(lookup, printed + surcharge);
}

export function actionOptions(lookup: ContentIndex, view: BattleView, seat: Seat): ActionOption[] {
  const hero = heroById(view, seat);
  return loadoutOf(lookup, hero).actions.flatMap((action) =>
    unaimedInputs(lookup, view, hero, action).map((input): ActionOption => {
      const { target } = attemptOf(lookup, view, hero, action, input).usage;
      const item = findGear(lookup, input.item);
      const slot = input.slot === 'off_hand' ? ` (${SLOT_NAMES.off_hand})` : '';
      let refusal = checkMeans(lookup, view, hero, action, input);
      if (!refusal && legalAims(lookup, view, seat, input).length === 0) {
        const specific =
          target === 'none'
            ? checkAction(lookup, view, hero, input)
            : unmetTest(lookup, view, hero, action, input);
        refusal = specific ?? refuse(NO_AIM_REASONS[target]);
      }
      return {
        action,
        input,
        name: item ? `${action.name} ${item.name}${slot}` : action.name,
        icon: item?.icon ?? action.icon,
        wheelCost: turnCost(lookup, view, hero, action),
        beads: action.beads,
        target,
        refusal,
      };
    }),
  );
}

/** Move and Run, or whatever else moves a hero without beads: the cheapest first. */
export function freeMoves(lookup: ContentIndex, hero: Hero): Action[] {
  return loadoutOf(lookup, hero)
    .actions.filter((action) => action.common && action.target === 'destination')
    .filter((action) => action.beads.length === 0 && !action.spends)
    .sort((a, b) => a.wheel_cost - b.wheel_cost);
}

/** For each tile that one click can reach, the cheapest input that goes there. */
export function quickMoves(lookup: ContentIndex, view: BattleView, seat: Seat): ActionInput[] {
  const byTile = new Map<string, ActionInput>();
  for (const { id } of freeMoves(lookup, heroById(view, seat))) {
    for (const input of legalAims(lookup, view, seat, { type: 'action', action: id })) {
      if (!byTile.has(String(input.to))) byTile.set(String(input.to), input);
    }
  }
  return [...byTile.values()];
}

/** What one click on a tile means: attack the enemy there, or go there as cheaply as can be. */
export function quickInput(
  lookup: ContentIndex,
  view: BattleView,
  seat: Seat,
  tile: Point,
  via: readonly Point[] = [],
): ActionInput | Refusal {
  if (!contains(view.ground, tile)) return refuse('That is off the map.');
  const hero = heroById(view, seat);
  const occupant = creatureAt(view, tile);
  const inputs =
    occupant && isFoe(occupant)
      ? loadoutOf(lookup, hero)
          .actions.filter(isPlainAttack)
          .map(({ id }): ActionInput => ({ type: 'action', action: id, target: occupant.id }))
      : freeMoves(lookup, hero).map(({ id }): ActionInput => {
          const input: ActionInput = { type: 'action', action: id, to: tile };
          return via.length > 0 ? { ...input, via: [...via] } : input;
        });
  let refusal = refuse(`${hero.name} has no action for that.`);
  for (const input of inputs) {
    const reason = checkAction(lookup, view, hero, input);
    if (!reason) return input;
    refusal = reason;
  }
  return refusal;
}
