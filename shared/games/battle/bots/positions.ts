import { distance, indexOf, pointAt, type Point } from '#shared/tabletop/grid';
import { NO_LIMIT } from '#shared/tabletop/paths';
import { nearestTile, tilesUnder } from '#shared/tabletop/squares';
import { basicAttack, compareAttack } from '../rules/attack';
import { creatureAt, moveOf } from '../rules/creatures';
import type { Field } from '../rules/field';
import { canReach, spanOf } from '../rules/reach';
import { searchFor } from '../rules/routes';
import { takesOf } from '../rules/stats';
import { livePieces } from '../rules/terrain';
import { slideAfter } from '../rules/travel';
import type { Attack, Monster } from '../state';
import type { BotContext } from './context';
import type { Threats } from './threats';
import type { Evaluator } from './evaluator';
import { errandsOf, type Errand } from './errands';
import type { Trials } from './trials';
import { Vantage } from './vantage';

/** A tile that the hero can walk to. */
export interface Stop {
  to: Point;
  /** Where it ends, after any slide. */
  end: Point;
  movement: number;
  /** What the way there costs or brings: hazards, healing ground, shrines. */
  worth: number;
}

/** The HP that each tile between a hero and the tile to reach is taken to cost. */
const HASTE = 0.2;
/** How many times more it matters to close in on a monster that is at the ward. */
const RESCUE = 5;
/** Breaks ties for a hero who shoots. */
const HIGH_GROUND = 0.03;
/** Of a wide exit, only the nearest tiles are headed for. */
const MOST_EXITS = 6;

/** Bounds the distances that are kept for one layout of terrain. */
const KEPT_ENTRIES = 2 ** 16;
const distances = new WeakMap<
  Field['cost'],
  { solid: Field['solid']; byGoal: Map<number, Int32Array> }
>();

function walkingDistancesTo(field: Field, goal: Point): Int32Array {
  let known = distances.get(field.cost);
  if (known?.solid !== field.solid || known.byGoal.size * field.cost.length > KEPT_ENTRIES) {
    distances.set(field.cost, (known = { solid: field.solid, byGoal: new Map() }));
  }
  const from = indexOf(field, goal);
  const costs = known.byGoal.get(from) ?? field.pathfinder.distancesFrom(from);
  known.byGoal.set(from, costs);
  return costs;
}

function nearestOf(walks: readonly Int32Array[], tile: number): number {
  let nearest = NO_LIMIT;
  for (const walk of walks) nearest = Math.min(nearest, walk[tile]!);
  return nearest;
}

/** What it is worth to the hero to stand on each tile. */
export class Positions {
  readonly attack: Attack;
  /** The monster that the hero means to get at. */
  readonly focus: Monster;
  /** The walking distances to each tile of the focus, and to each exit. */
  private readonly walks: Int32Array[];
  private readonly exitWalks: Int32Array[];
  private readonly errands: readonly Errand[];
  private readonly vantage: Vantage | null;
  /** Scales the wish to get at the focus. */
  private readonly urgency: number;
  private readonly harms: (number | undefined)[] = [];
  private readonly walksLeft: (number | undefined)[] = [];
  /** The least harm that one quick step could leave the party open to. */
  private safestHarm: number | undefined;
  private found: { budget: number; stops: Stop[] } = { budget: 0, stops: [] };

  constructor(
    private readonly context: BotContext,
    private readonly threats: Threats,
    private readonly evaluator: Evaluator,
    trials: Trials,
    private readonly stride: number,
  ) {
    const { lookup, view, me, field, monsters, boss, aims } = context;
    this.attack = basicAttack(lookup, view, me, boss);
    let focus = boss;
    let best = -Infinity;
    for (const monster of monsters.length > 1 ? monsters : []) {
      const walk = Math.max(0, distance(me.at, nearestTile(monster, me.at)) - spanOf(this.attack));
      const appeal =
        (this.lastingDamage(this.attack, monster) * evaluator.hpWorthOf(monster) + 0.1) /
        (3 + walk);
      if (appeal > best) [focus, best] = [monster, appeal];
    }
    this.focus = focus;
    this.walks = tilesUnder(focus).map((tile) => walkingDistancesTo(field, tile));
    const urgency = context.wardAtStake(focus) > 0 ? RESCUE : context.bossWorth;
    this.urgency = focus.defeated ? 0 : Math.max(urgency, Number(aims.targets.includes(focus)));
    this.exitWalks = aims.exits
      .toSorted((a, b) => distance(a, me.at) - distance(b, me.at))
      .slice(0, MOST_EXITS)
      .map((tile) => walkingDistancesTo(field, tile));
    this.errands = errandsOf(context, evaluator);
    this.vantage = Vantage.over(context, trials, this.attack, focus);
  }

  /** Whether it matters from where the focus is attacked. A tile can then be worth more than 0. */
  get hasVantage(): boolean {
    return this.vantage !== null;
  }

  /** What an attack does to a monster once the Guard of its present state is down. */
  lastingDamage(attack: Attack, monster: Monster): number {
    const { lookup, view, isPlain } = this.context;
    const { armor, guard, evasion } = this.context.statsOf(monster);
    const passing = moveOf(lookup, monster).definition.guard;
    const defences = { armor, evasion, guard: Math.max(0, guard - passing) };
    const { damage } = compareAttack(lookup, attack, defences);
    if (isPlain) return damage;
    const takes = takesOf(lookup, view, monster) ?? 0;
    // A monster with sides is taken to have a weak one.
    const dealt = Math.max(damage, monster.facing ? 1 : 0);
    return takes === 'none' ? 0 : dealt && Math.max(0, dealt + takes);
  }

  /** Roughly how much movement from a tile until an attack reaches the focus. */
  walkLeft(attack: Attack, at: Point): number {
    const { field } = this.context;
    if (canReach(field, attack, at, nearestTile(this.focus, at))) return 0;
    const walk = nearestOf(this.walks, indexOf(field, at));
    const steps = walk === NO_LIMIT ? distance(at, this.focus.at) + field.width : walk;
    return Math.max(1, steps - spanOf(attack)) + steps / 50;
  }

  /** How much movement from a tile to the nearest exit. */
  wayOut(at: Point): number {
    return nearestOf(this.exitWalks, indexOf(this.context.field, at));
  }

  private drawnHarm(at: Point): number {
    return (this.harms[indexOf(this.context.field, at)] ??= this.threats.drawnHarm(at));
  }

  /**
   * The worth of standing on a tile until the hero's next turn, at `clock`. Threats are the slow
   * part, so they are left out for a tile that is no better than `floor` even without them.
   */
  worthAt(at: Point, clock: number, floor = -Infinity): number {
    const { field, me, boss, weights, hpWorth, distanceKept } = this.context;
    const toGo = this.wayOut(at);
    if (toGo === 0) return 0;
    // Every tile still to go means more blows on the way.
    let worth = toGo === NO_LIMIT ? 0 : -toGo * HASTE * hpWorth;
    for (const errand of this.errands) {
      const beyond = distance(at, nearestTile(errand.ally, at)) - errand.range;
      if (beyond > 0) worth -= errand.worth * (0.5 + beyond / 20);
    }
    const tile = field.at(at);
    const walk = (this.walksLeft[indexOf(field, at)] ??= this.walkLeft(this.attack, at));
    if (walk > 0) worth -= weights.approach * this.urgency * (walk + 1);
    else if (this.vantage) worth += this.vantage.worthAt(at, clock);
    if (this.attack.range > 1 && (tile.rangedAgility ?? tile.rangedGuard)) worth += HIGH_GROUND;
    if (distanceKept > 0) {
      worth += distanceKept * Math.min(distance(at, boss.at), spanOf(this.attack) + this.stride);
    }
    if (tile.dangerous && tile.triggers.includes('turn_start')) worth -= this.context.hurt(me, 1);
    return worth <= floor ? worth : worth - this.harmAt(at, clock);
  }

  private harmAt(at: Point, clock: number): number {
    const { tempo } = this.context.weights;
    let harm = this.drawnHarm(at);
    if (harm > tempo && !this.threats.anyDueBy(clock)) {
      this.safestHarm ??= this.stops(this.stride).reduce(
        (least, stop) =>
          stop.movement > this.stride || least === 0
            ? least
            : Math.min(least, this.drawnHarm(stop.end)),
        Infinity,
      );
      harm = Math.min(harm, this.safestHarm + tempo);
    }
    return harm + this.threats.markedHarm(at, clock);
  }

  /** Every tile within this much movement, and perhaps some beyond. */
  stops(budget: number): Stop[] {
    if (budget <= this.found.budget) return this.found.stops;
    const { view, field, me } = this.context;
    const finder = field.pathfinder;
    const search = searchFor(view, field, me);
    search.budget = budget;
    finder.search(search);
    const stops: Stop[] = [];
    for (const tile of finder.reached) {
      const to = pointAt(field, tile);
      if (creatureAt(view, to)) continue;
      const slide = field.tricky[tile]
        ? slideAfter(view, field, me, finder.pathTo(tile).at(-2) ?? me.at, to)
        : null;
      const end = slide?.at(-1) ?? to;
      const worth = this.boonAt(to) - this.context.hurt(me, finder.riskTo(tile));
      if (!field.at(end).pit) stops.push({ to, end, movement: finder.costTo(tile), worth });
    }
    this.found = { budget, stops };
    return stops;
  }

  /** What entering helpful ground brings. */
  boonAt(at: Point): number {
    const { lookup, view, field, me } = this.context;
    const tile = field.at(at);
    if (tile.triggers.length === 0 || tile.dangerous) return 0;
    const source = {
      name: '',
      by: null,
      actor: me.id,
      aim: { target: me.id, tile: null },
      paid: false,
    };
    return livePieces({ lookup, state: view }, me, at, 'enter').reduce(
      (worth, { variant }) => worth + this.evaluator.effects(variant.effects, source, at),
      0,
    );
  }
}
