import type { Bot, Random } from '#shared/kernel';
import { distance, tilesWithin, type Point } from '#shared/tabletop/grid';
import { distanceBetween } from '#shared/tabletop/squares';
import { freeMoves, turnCost, unaimedInputs } from '../choices/options';
import { randomInput } from '../choices/random';
import { paidReactionOptions, reactionOptions } from '../choices/reactions';
import type { Battle, BattleTypes } from '../game';
import { attemptOf, checkAction } from '../rules/actions';
import { firstEffect, reachOf, type Attempt } from '../rules/aiming';
import { pathAway, pathToward } from '../rules/approach';
import { basicAttack } from '../rules/attack';
import { countBeads, lackingBead, listBeads, pendingKeep } from '../rules/beads';
import { creatureAt, creatureById } from '../rules/creatures';
import { movementOf } from '../rules/effects';
import { handleItem } from '../rules/inventory';
import { loadoutOf } from '../rules/loadout';
import { ADJACENT, canReach, canSee, reaches, spanOf } from '../rules/reach';
import { pendingReaction } from '../rules/reactions';
import type { Action, ActionInput, BattleInput, Bead, EffectOf, ReactionInput } from '../schema';
import type { Aim } from '../state';
import { BotContext } from './context';
import { Positions } from './positions';
import { TACTICAL, type Weights } from './weights';
import { Threats } from './threats';
import { Evaluator } from './evaluator';

/** A better weapon is taken to pay off over this many attacks. */
const SWAP_HORIZON = 3;

/** One decision: each option is worth its effects and the tile it ends on, less time and beads. */
class Decision {
  private readonly evaluator: Evaluator;
  private readonly positions: Positions;
  private readonly ranked: { input: ActionInput; worth: number }[] = [];
  private best = -Infinity;

  constructor(private readonly context: BotContext) {
    const threats = new Threats(context);
    const [quickest] = freeMoves(context.lookup, context.me);
    const stride = context.amount((quickest && firstEffect(quickest, 'move')?.distance) ?? 1);
    this.evaluator = new Evaluator(context, threats);
    this.positions = new Positions(context, threats, this.evaluator, stride);
  }

  reaction(attackerId: string): ReactionInput {
    const { lookup, view, me } = this.context;
    const stay = this.positions.worthAt(me.at, me.clock);
    let choice: ReactionInput = { type: 'reaction', reaction: 'pass' };
    let best = 0;
    const weigh = (input: ReactionInput, worth: number): void => {
      if (worth > best) [choice, best] = [input, worth];
    };
    for (const { reaction, refusal, tiles } of reactionOptions(lookup, view)) {
      const input: ReactionInput = { type: 'reaction', reaction };
      if (refusal) continue;
      if (reaction === 'riposte') {
        const attack = {
          ...this.positions.attack,
          modifiers: [...this.positions.attack.modifiers, 'swift' as const],
        };
        weigh(input, this.evaluator.strike(attack, me.at, creatureById(view, attackerId)));
      } else if (reaction === 'brace') {
        const brace = lookup.conditions.get(lookup.rules.reactions.brace_condition);
        weigh(input, 0.01 + this.evaluator.condition(me, brace, 0) / 2);
      } else if (reaction === 'reposition') {
        for (const { to, end, worth } of this.positions.stops(
          lookup.rules.reactions.reposition_movement,
        )) {
          if (!tiles.some((tile) => distance(tile, to) === 0)) continue;
          weigh({ ...input, to }, worth + this.positions.worthAt(end, me.clock) - stay);
        }
      }
    }
    return choice;
  }

  action(random: Random): BattleInput {
    const { lookup, view, me } = this.context;
    const affordable = loadoutOf(lookup, me).actions.filter(
      (one) => !lackingBead(me.hand, one.beads),
    );
    // Moves come last: they are many, and most can be passed over once something good is known.
    for (const action of affordable) if (action.target !== 'destination') this.consider(action);
    for (const action of affordable) if (action.target === 'destination') this.consider(action);
    this.ranked.sort((a, b) => b.worth - a.worth);
    const legal = this.ranked.find(({ input }) => !checkAction(lookup, view, me, input));
    return legal?.input ?? randomInput(lookup, view, me.id, random);
  }

  private offer(input: ActionInput, worth: number): void {
    this.ranked.push({ input, worth });
    this.best = Math.max(this.best, worth);
  }

  private consider(action: Action): void {
    const { lookup, view, me, weights } = this.context;
    const ticks = turnCost(lookup, view, me, action);
    if (action.inventory === 'drop' || action.inventory === 'pick_up') return;
    // A free action that costs nothing could be repeated for ever.
    if (ticks === 0 && action.beads.length === 0 && action.inventory !== 'use') return;
    const clock = view.now + ticks;
    const spent = action.inventory === 'use' ? weights.spentItem : 0;
    const price = ticks * weights.tempo + action.beads.length * weights.spentBead + spent;
    for (const input of unaimedInputs(lookup, view, me, action)) {
      if (action.inventory === 'swap') this.considerSwap(action, input, clock, price);
      else if (action.rest) this.considerRest(action, input, clock, price);
      else this.considerAims(attemptOf(lookup, view, me, action, input), input, clock, price);
    }
  }

  private considerAims(attempt: Attempt, input: ActionInput, clock: number, price: number): void {
    const { lookup, view, me, monsters, heroes, field } = this.context;
    const { usage, source } = attempt;
    const move = firstEffect(usage, 'move');
    if (usage.target === 'destination')
      return move && this.considerMoves(attempt, move, input, clock, price);
    const weigh = (aimed: ActionInput, aim: Aim, from: Point, end = from, toll = 0): void => {
      const gain = this.evaluator.effects(usage.effects, { ...source, aim }, from);
      if (gain <= 0 && usage.effects.length > 0 && end === me.at) return;
      this.offer(aimed, gain - toll - price + this.positions.worthAt(end, clock));
    };
    if (usage.target === 'none') return weigh(input, source.aim, me.at);

    const reach = reachOf(lookup, view, attempt);
    if (usage.target === 'tile') {
      for (const to of this.tilesWorthAimingAt(attempt)) {
        if (field.at(to).impassable || !canReach(field, reach, me.at, to)) continue;
        weigh({ ...input, to }, { target: null, tile: to }, me.at);
      }
      return;
    }
    const budget = move ? movementOf(lookup, view, me, move, source) : 0;
    const charges = move?.direction === 'toward' && usage.effects[0] === move;
    for (const target of usage.target === 'enemy' ? monsters : heroes) {
      if (usage.target === 'ally' && target === me) continue;
      if (charges ? distanceBetween(me, target) > budget + 1 : !reaches(field, reach, me, target))
        continue;
      let path: Point[] = [];
      if (charges) path = pathToward(lookup, view, me, target, ADJACENT, budget);
      else if (move?.direction === 'away') path = pathAway(lookup, view, me, target, budget);
      const end = path.at(-1) ?? me.at;
      if (charges && !reaches(field, ADJACENT, { at: end }, target)) continue;
      const toll = this.context.hurt(me, path.filter((tile) => field.at(tile).dangerous).length);
      weigh(
        { ...input, target: target.id },
        { target: target.id, tile: null },
        charges ? end : me.at,
        end,
        toll,
      );
    }
  }

  /** Each monster's tile and the one behind it, which spares those in front; the hero's own. */
  private tilesWorthAimingAt({ usage }: Attempt): Point[] {
    const { me, monsters, field } = this.context;
    const tiles: Point[] = firstEffect(usage, 'attack') ? [] : [me.at];
    for (const { at } of monsters) {
      const x = Math.min(field.width - 1, Math.max(0, at[0] + Math.sign(at[0] - me.at[0])));
      const y = Math.min(field.height - 1, Math.max(0, at[1] + Math.sign(at[1] - me.at[1])));
      tiles.push(at, [x, y]);
    }
    return tiles;
  }

  private considerMoves(
    attempt: Attempt,
    move: EffectOf<'move'>,
    input: ActionInput,
    clock: number,
    price: number,
  ): void {
    const { lookup, view, me, field } = this.context;
    const { usage, source } = attempt;
    const gain =
      usage.effects.length > 1 ? this.evaluator.effects(usage.effects, source, me.at) : 0;
    if (gain - price <= this.best && this.context.distanceKept === 0) return;
    const budget = movementOf(lookup, view, me, move, source);
    let choice: Point | undefined;
    let best = -Infinity;
    const weigh = (to: Point, worth: number): void => {
      if (worth > best) [choice, best] = [to, worth];
    };
    if (move.leap) {
      for (const to of tilesWithin(field, me.at, budget)) {
        const { impassable, pit, slippery, dangerous } = field.at(to);
        if (impassable || pit || slippery || dangerous || creatureAt(view, to)) continue;
        if (canSee(field, me.at, to, false))
          weigh(to, this.positions.boonAt(to) + this.positions.worthAt(to, clock));
      }
    } else {
      for (const { to, end, movement, worth } of this.positions.stops(budget)) {
        if (movement <= budget && worth > best)
          weigh(to, worth + this.positions.worthAt(end, clock));
      }
    }
    if (choice) this.offer({ ...input, to: choice }, gain + best - price);
  }

  private considerRest(action: Action, input: ActionInput, clock: number, price: number): void {
    const { lookup, me, field, weights } = this.context;
    const draws = this.context.amount(firstEffect(action, 'draw')?.count ?? 0);
    const held = countBeads(me.hand);
    const discard = this.leastUseful(held + draws - lookup.rules.beads.hand_limit);
    // A hand that can already pay for things gains less from more.
    const gain = (draws - discard.length / 2) * weights.drawnBead * (1 - held / 8);
    const mends = field.at(me.at).triggers.includes('rest') ? this.evaluator.healing(me, 1) / 4 : 0;
    const rest = discard.length > 0 ? { ...input, discard } : input;
    this.offer(rest, gain + mends - price + this.positions.worthAt(me.at, clock));
  }

  /** The beads to let go: those that pay for the fewest attacks, and of those the most held. */
  private leastUseful(count: number): Bead[] {
    if (count <= 0) return [];
    const { lookup, me } = this.context;
    const attacks = loadoutOf(lookup, me).actions.filter((action) => firstEffect(action, 'attack'));
    const use = (bead: Bead): number =>
      attacks.filter(({ beads }) => beads.includes(bead)).length - me.hand[bead] / 2;
    return listBeads(me.hand)
      .sort((a, b) => use(a) - use(b))
      .slice(0, count);
  }

  private considerSwap(action: Action, input: ActionInput, clock: number, price: number): void {
    const { lookup, view, me, weights } = this.context;
    const { attack, focus } = this.positions;
    const ready = this.positions.walkLeft(attack, me.at);
    const damage = this.positions.lastingDamage(attack, focus);
    // Only a weapon that cannot hurt the focus, or cannot be brought to bear, is put away.
    if (input.slot !== 'weapon' || (damage > 0 && ready < this.context.field.width)) return;
    const handled = handleItem(lookup, view, me, action, input);
    if ('reason' in handled) return;
    const other = basicAttack(lookup, view, { ...me, gear: handled.gear });
    const gain = (this.positions.lastingDamage(other, focus) - damage) * SWAP_HORIZON;
    const nearer =
      spanOf(other) > spanOf(attack) && gain >= 0
        ? ready - this.positions.walkLeft(other, me.at)
        : 0;
    if (gain <= 0 && (nearer <= 0 || damage === 0)) return;
    this.offer(
      input,
      gain + nearer * weights.approach - price + this.positions.worthAt(me.at, clock),
    );
  }
}

/** Plays as a sensible person does, looking one move ahead by the odds on show. */
export function tacticalBot({ lookup }: Battle, weights: Weights = TACTICAL): Bot<BattleTypes> {
  return {
    choose(view, seat, random) {
      const [offer] = paidReactionOptions(lookup, view);
      if (offer) return offer.input;
      if (pendingKeep(view)) return randomInput(lookup, view, seat, random);
      const decision = new Decision(new BotContext(lookup, view, seat, weights));
      const opening = pendingReaction(view);
      return opening ? decision.reaction(opening.attacker) : decision.action(random);
    },
  };
}
