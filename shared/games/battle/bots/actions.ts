import { tilesWithin, type Point } from '#shared/tabletop/grid';
import { distanceBetween, nearestTile } from '#shared/tabletop/squares';
import { turnCost, unaimedInputs } from '../choices/options';
import type { ContentIndex } from '../content/content-index';
import { NO_BEADS } from '../content/machine';
import { attemptOf, checkAction, checkMeans } from '../rules/actions';
import { firstEffect, reachOf, type Attempt } from '../rules/aiming';
import { pathAway, pathToward } from '../rules/approach';
import { basicAttack } from '../rules/attack';
import { countBeads, lackingBead, listBeads } from '../rules/beads';
import { creatureAt, isFoe } from '../rules/creatures';
import { movementOf } from '../rules/effects';
import { handleItem } from '../rules/inventory';
import { loadoutOf, type Loadout } from '../rules/loadout';
import { optionsOf } from '../rules/options';
import { partsOf } from '../rules/parts';
import { ADJACENT, canReach, canSee, reaches, spanOf } from '../rules/reach';
import { BEADS, type Action, type ActionInput, type Bead, type EffectOf } from '../schema';
import type { Aim, Creature, Hero } from '../state';
import type { BotContext } from './context';
import type { Judgement, Offer } from './judgement';
import type { Verdict } from './trials';

/** A better weapon is taken to pay off over this many attacks. */
const SWAP_HORIZON = 3;
/** The most sets of options that are tried with one action. */
const OPTION_SETS = 24;
/** Backlash that no attack avoids counts for this share of the damage that it buys. */
const FAIR_PRICE = 0.4;

/** An action before it is aimed. */
interface Plan {
  input: ActionInput;
  /** When the hero's next turn comes. */
  clock: number;
  /** Of its time, and of an item that it uses up. */
  time: number;
  /** With its beads. */
  price: number;
}

const beadUses = new WeakMap<Loadout, Record<Bead, number>>();

/** How many of a hero's attacks, options and reactions each colour helps to pay for. */
function usesOfBeads(lookup: ContentIndex, me: Hero): Record<Bead, number> {
  const loadout = loadoutOf(lookup, me);
  const known = beadUses.get(loadout);
  if (known) return known;
  const costs = [
    ...loadout.actions.filter((action) => firstEffect(action, 'attack')),
    ...loadout.actions.flatMap((action) => optionsOf(lookup, me, action)),
    ...loadout.triggers.map(({ definition }) => definition),
  ];
  const uses = { ...NO_BEADS };
  for (const bead of BEADS) uses[bead] = costs.filter(({ beads }) => beads?.includes(bead)).length;
  beadUses.set(loadout, uses);
  return uses;
}

/** The beads to let go: those that pay for the fewest attacks, and of those the most held. */
export function leastUseful(
  { lookup, me }: BotContext,
  beads: readonly Bead[],
  count: number,
): Bead[] {
  if (count <= 0) return [];
  const uses = usesOfBeads(lookup, me);
  const use = (bead: Bead): number => uses[bead] - me.hand[bead] / 2;
  return beads.toSorted((a, b) => use(a) - use(b)).slice(0, count);
}

/** A turn's choices. Each is worth its effects and the tile it ends on, less time and beads. */
export class ActionOffers {
  private readonly offers: Offer[] = [];
  private readonly tried: (Verdict & { offer: Offer })[] = [];
  private readonly context: BotContext;
  private best = -Infinity;

  constructor(
    private readonly judgement: Judgement,
    private readonly isThorough: boolean,
  ) {
    this.context = judgement.context;
  }

  all(): Offer[] {
    const { lookup, me } = this.context;
    const affordable = loadoutOf(lookup, me).actions.filter(
      (one) => one.or ?? !lackingBead(me.hand, one.beads),
    );
    // Moves come last: they are many, and most can be passed over once something good is known.
    for (const action of affordable) if (action.target !== 'destination') this.consider(action);
    this.acceptBacklash();
    for (const action of affordable) if (action.target === 'destination') this.consider(action);
    return this.offers;
  }

  private offer(input: ActionInput, worth: number): Offer {
    const offer = { input, worth };
    this.offers.push(offer);
    this.best = Math.max(this.best, worth);
    return offer;
  }

  /**
   * Where every attack is answered, as by thorns, holding back wins nothing. The least costly
   * attack is then priced as a fair trade, and the others by how much more they cost.
   */
  private acceptBacklash(): void {
    if (!this.context.triesOut) return;
    const attacks = this.tried.filter(({ progress }) => progress > 0);
    const rate = Math.min(...attacks.map(({ backlash, progress }) => backlash / progress));
    for (const { offer, progress } of rate > FAIR_PRICE ? attacks : []) {
      offer.worth += (rate - FAIR_PRICE) * progress;
      this.best = Math.max(this.best, offer.worth);
    }
  }

  private consider(action: Action): void {
    const { lookup, view, me, weights } = this.context;
    if (action.inventory === 'drop' || action.inventory === 'pick_up') return;
    const spent = action.inventory === 'use' ? weights.spentItem : 0;
    for (const input of this.inputsOf(action)) {
      const ticks = turnCost(lookup, view, me, action, input.options);
      // A free action that costs nothing could be repeated for ever, unless an `if` stops it.
      if (ticks === 0 && action.beads.length === 0 && !spent && !(action.spends ?? action.if))
        return;
      const time = ticks * weights.tempo;
      const price = time + action.beads.length * weights.spentBead + spent;
      const plan = { input, clock: view.now + ticks, time: time + spent, price };
      if (action.inventory === 'swap') this.considerSwap(action, plan);
      else if (action.rest) this.considerRest(action, plan);
      else this.considerAims(attemptOf(lookup, view, me, action, input), plan);
    }
  }

  /** With each item that it could handle, or each set of options that the hero can pay for. */
  private inputsOf(action: Action): ActionInput[] {
    const { lookup, view, me } = this.context;
    const inputs = unaimedInputs(lookup, view, me, action);
    for (const { id } of optionsOf(lookup, me, action)) {
      for (const input of inputs.slice(0, OPTION_SETS / 2)) {
        const more = { ...input, options: [...(input.options ?? []), id] };
        if (!checkMeans(lookup, view, me, action, more)) inputs.push(more);
      }
    }
    return inputs;
  }

  private considerAims(attempt: Attempt, plan: Plan): void {
    const { lookup, view, me, monsters, party, field } = this.context;
    const { usage, source } = attempt;
    const { input } = plan;
    const move = firstEffect(usage, 'move');
    if (usage.target === 'destination') return move && this.considerMoves(attempt, move, plan);
    if (usage.target === 'none') return this.weigh(attempt, plan, input, source.aim);

    const reach = reachOf(lookup, view, attempt);
    if (usage.target === 'tile') {
      for (const to of this.tilesWorthAimingAt(attempt)) {
        if (field.at(to).impassable || !canReach(field, reach, me.at, to)) continue;
        this.weigh(attempt, plan, { ...input, to }, { target: null, tile: to });
      }
      return;
    }
    const budget = move ? movementOf(lookup, view, me, move, source) : 0;
    const charges = move?.direction === 'toward' && usage.effects[0] === move;
    let targets: readonly Creature[] = usage.target === 'enemy' ? monsters : party;
    if (usage.target !== 'enemy' && firstEffect(usage, 'revive')) {
      targets = view.creatures.filter((one) => !isFoe(one));
    }
    for (const target of targets) {
      if (usage.target === 'ally' && target === me) continue;
      const isNear = charges
        ? distanceBetween(me, target) <= budget + 1
        : reaches(field, reach, me, target);
      if (!isNear) continue;
      let path: Point[] = [];
      if (charges) path = pathToward(lookup, view, me, target, ADJACENT, budget);
      else if (move?.direction === 'away') path = pathAway(lookup, view, me, target, budget);
      if (charges && !reaches(field, ADJACENT, { at: path.at(-1) ?? me.at }, target)) continue;
      const aimed = { ...input, target: target.id };
      this.weigh(attempt, plan, aimed, { target: target.id, tile: null }, path, charges);
      const aimsAtParts = this.context.triesOut && firstEffect(usage, 'attack');
      for (const { id } of aimsAtParts ? partsOf(lookup, target) : []) {
        this.tryOut(attempt, plan, { ...aimed, part: id }, { target: target.id, tile: null });
      }
    }
  }

  private weigh(
    attempt: Attempt,
    plan: Plan,
    input: ActionInput,
    aim: Aim,
    path: readonly Point[] = [],
    movesFirst = false,
  ): void {
    const { context, evaluator, positions } = this.judgement;
    const { me, field, plainness } = context;
    const { effects } = attempt.usage;
    if (effects.length > 0 && (input.options || context.triesOut || !plainness.effects(effects))) {
      return this.tryOut(attempt, plan, input, aim);
    }
    const end = path.at(-1) ?? me.at;
    const gain = evaluator.effects(effects, { ...attempt.source, aim }, movesFirst ? end : me.at);
    if (gain <= 0 && effects.length > 0 && end === me.at && !this.keepsIdle(plan)) return;
    const toll = context.hurt(me, path.filter((tile) => field.at(tile).dangerous).length);
    this.offer(input, gain - toll - plan.price + positions.worthAt(end, plan.clock));
  }

  /** A search may find a use for what seems to do nothing, but must not repeat it for free. */
  private keepsIdle({ time }: Plan): boolean {
    return this.isThorough && time > 0;
  }

  private tryOut({ usage, source }: Attempt, plan: Plan, input: ActionInput, aim: Aim): void {
    const { context, evaluator, positions, trials } = this.judgement;
    if (checkAction(context.lookup, context.view, context.me, input)) return;
    const verdict = trials.of(input);
    const ground = usage.effects.filter(({ action }) => action === 'terrain');
    const gain = verdict.worth + evaluator.effects(ground, { ...source, aim }, context.me.at);
    const isIdle = gain <= 0 && verdict.progress === 0 && verdict.end === context.me.at;
    if (isIdle && !this.keepsIdle(plan)) return;
    const offer = this.offer(input, gain - plan.time + positions.worthAt(verdict.end, plan.clock));
    this.tried.push({ ...verdict, offer });
  }

  /** Each monster's tile and the one behind it, which spares those in front; the hero's own. */
  private tilesWorthAimingAt({ usage }: Attempt): Point[] {
    const { me, monsters, field } = this.context;
    const tiles: Point[] = firstEffect(usage, 'attack') ? [] : [me.at];
    for (const monster of monsters) {
      const at = nearestTile(monster, me.at);
      const x = Math.min(field.width - 1, Math.max(0, at[0] + Math.sign(at[0] - me.at[0])));
      const y = Math.min(field.height - 1, Math.max(0, at[1] + Math.sign(at[1] - me.at[1])));
      tiles.push(at, [x, y]);
    }
    return tiles;
  }

  private considerMoves({ usage, source }: Attempt, move: EffectOf<'move'>, plan: Plan): void {
    const { context, evaluator, positions, trials } = this.judgement;
    const { lookup, view, me, field } = context;
    const { input, clock, price } = plan;
    let gain = 0;
    if (context.triesOut || !context.plainness.effects(usage.effects)) {
      const others = usage.effects.filter(({ action }) => action !== 'move');
      gain = trials.besides('moved', source, others);
    } else if (usage.effects.length > 1) gain = evaluator.effects(usage.effects, source, me.at);
    const isExhaustive = this.isThorough || positions.hasVantage || context.distanceKept > 0;
    if (gain - price <= this.best && !isExhaustive) return;
    const budget = movementOf(lookup, view, me, move, source);
    let choice: Point | undefined;
    let best = this.isThorough ? -Infinity : this.best - gain + price;
    const weigh = (to: Point, end: Point, onTheWay: number): void => {
      const worth = onTheWay + positions.worthAt(end, clock, best - onTheWay);
      if (this.isThorough) this.offer({ ...input, to }, gain + worth - price);
      else if (worth > best) [choice, best] = [to, worth];
    };
    if (move.leap) {
      for (const to of tilesWithin(field, me.at, budget)) {
        const { impassable, pit, slippery, dangerous } = field.at(to);
        if (impassable || pit || slippery || dangerous || creatureAt(view, to)) continue;
        if (canSee(field, me.at, to, false)) weigh(to, to, positions.boonAt(to));
      }
    } else {
      for (const { to, end, movement, worth } of positions.stops(budget)) {
        if (movement <= budget && (worth > best || isExhaustive)) weigh(to, end, worth);
      }
    }
    if (choice) this.offer({ ...input, to: choice }, gain + best - price);
  }

  private considerRest(action: Action, { input, clock, price }: Plan): void {
    const { context, evaluator, positions, trials } = this.judgement;
    const { lookup, view, me, field, weights } = context;
    const draw = firstEffect(action, 'draw');
    const draws = Math.min(context.amount(draw?.count ?? 0), context.amount(draw?.keep ?? 99));
    const held = countBeads(me.hand);
    const excess = held + draws - lookup.rules.beads.hand_limit;
    const discard = excess > 0 ? leastUseful(context, listBeads(me.hand), excess) : [];
    // A hand that can already pay for things gains less from more.
    let gain = (draws - discard.length / 2) * weights.drawnBead * (1 - held / 8);
    if (field.at(me.at).triggers.includes('rest')) gain += evaluator.healing(me, 1) / 4;
    if (context.triesOut || action.effects.length > 1) {
      const others = action.effects.filter((effect) => effect !== draw);
      gain += trials.besides('rests', attemptOf(lookup, view, me, action, input).source, others);
    }
    const rest = discard.length > 0 ? { ...input, discard } : input;
    this.offer(rest, gain - price + positions.worthAt(me.at, clock));
  }

  private considerSwap(action: Action, { input, clock, price }: Plan): void {
    const { lookup, view, me, weights, field } = this.context;
    const { positions } = this.judgement;
    const { attack, focus } = positions;
    const ready = positions.walkLeft(attack, me.at);
    const damage = positions.lastingDamage(attack, focus);
    // Only a weapon that cannot hurt the focus, or cannot be brought to bear, is put away.
    if (input.slot !== 'weapon' || (damage > 0 && ready < field.width)) return;
    const handled = handleItem(lookup, view, me, action, input);
    if ('reason' in handled) return;
    const other = basicAttack(lookup, view, { ...me, gear: handled.gear }, focus);
    const gain = (positions.lastingDamage(other, focus) - damage) * SWAP_HORIZON;
    const nearer =
      spanOf(other) > spanOf(attack) && gain >= 0 ? ready - positions.walkLeft(other, me.at) : 0;
    if (gain <= 0 && (nearer <= 0 || damage === 0)) return;
    this.offer(input, gain + nearer * weights.approach - price + positions.worthAt(me.at, clock));
  }
}
