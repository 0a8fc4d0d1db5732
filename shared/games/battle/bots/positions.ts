import { distance, indexOf, pointAt, type Point } from '#shared/tabletop/grid';
import { NO_LIMIT } from '#shared/tabletop/paths';
import { nearestTile } from '#shared/tabletop/squares';
import { basicAttack, compareAttack } from '../rules/attack';
import { creatureAt, moveOf } from '../rules/creatures';
import type { Field } from '../rules/field';
import { canReach, spanOf } from '../rules/reach';
import { searchFor } from '../rules/routes';
import { livePieces } from '../rules/terrain';
import { slideAfter } from '../rules/travel';
import type { Attack, Monster } from '../state';
import type { BotContext } from './context';
import type { Threats } from './threats';
import type { Evaluator } from './evaluator';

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

/** What it is worth to the hero to stand on each tile. */
export class Positions {
  readonly attack: Attack;
  /** The monster that the hero means to get at. */
  readonly focus: Monster;
  private readonly walks: Int32Array;
  /** How far each tile is from the one to reach, if that is the goal. */
  private readonly goalDistances: Int32Array | null;
  /** Scales the wish to get at the focus. */
  private readonly urgency: number;
  private readonly harms: (number | undefined)[] = [];
  /** The least harm that one quick step could leave the party open to. */
  private safestHarm: number | undefined;
  private found: { budget: number; stops: Stop[] } = { budget: 0, stops: [] };

  constructor(
    private readonly context: BotContext,
    private readonly threats: Threats,
    private readonly evaluator: Evaluator,
    private readonly stride: number,
  ) {
    const { lookup, view, me, field, monsters, boss } = context;
    this.attack = basicAttack(lookup, view, me);
    let focus = boss;
    let best = -Infinity;
    for (const monster of monsters.length > 1 ? monsters : []) {
      const walk = Math.max(0, distance(me.at, monster.at) - spanOf(this.attack));
      const appeal =
        (this.lastingDamage(this.attack, monster) * evaluator.hpWorthOf(monster) + 0.1) /
        (3 + walk);
      if (appeal > best) [focus, best] = [monster, appeal];
    }
    this.focus = focus;
    this.walks = walkingDistancesTo(field, focus.at);
    this.urgency = context.wardAtStake(focus) > 0 ? RESCUE : context.bossWorth;
    const { kind, tile } = view.goal;
    this.goalDistances = kind === 'reach' && tile ? walkingDistancesTo(field, tile) : null;
  }

  /** What an attack does to a monster once the Guard of its present state is down. */
  lastingDamage(attack: Attack, monster: Monster): number {
    const { lookup } = this.context;
    const { armor, guard, evasion } = this.context.statsOf(monster);
    const passing = moveOf(lookup, monster).definition.guard;
    return compareAttack(lookup, attack, { armor, evasion, guard: Math.max(0, guard - passing) })
      .damage;
  }

  /** Roughly how much movement from a tile until an attack reaches the focus. */
  walkLeft(attack: Attack, at: Point): number {
    const { field } = this.context;
    if (canReach(field, attack, at, nearestTile(this.focus, at))) return 0;
    const walk = this.walks[indexOf(field, at)]!;
    const steps = walk === NO_LIMIT ? distance(at, this.focus.at) + field.width : walk;
    return Math.max(1, steps - spanOf(attack)) + steps / 50;
  }

  private drawnHarm(at: Point): number {
    return (this.harms[indexOf(this.context.field, at)] ??= this.threats.drawnHarm(at));
  }

  /** The worth of standing on a tile until the hero's next turn, at `clock`. */
  worthAt(at: Point, clock: number): number {
    const { field, me, boss, weights } = this.context;
    const toGo = this.goalDistances?.[indexOf(field, at)];
    if (toGo === 0) return 0;
    // Every tile still to go means more blows on the way.
    const delay = toGo === undefined || toGo === NO_LIMIT ? 0 : toGo * HASTE * this.context.hpWorth;
    let harm = this.drawnHarm(at);
    if (harm > weights.tempo && !this.threats.anyDueBy(clock)) {
      this.safestHarm ??= this.stops(this.stride).reduce(
        (least, stop) =>
          stop.movement > this.stride ? least : Math.min(least, this.drawnHarm(stop.end)),
        Infinity,
      );
      harm = Math.min(harm, this.safestHarm + weights.tempo);
    }
    const tile = field.at(at);
    const walk = this.walkLeft(this.attack, at);
    const highGround = this.attack.range > 1 && (tile.rangedAgility ?? tile.rangedGuard) ? 0.03 : 0;
    const burn =
      tile.dangerous && tile.triggers.includes('turn_start') ? this.context.hurt(me, 1) : 0;
    return (
      highGround +
      this.context.distanceKept *
        Math.min(distance(at, boss.at), spanOf(this.attack) + this.stride) -
      weights.approach * this.urgency * (walk > 0 ? walk + 1 : 0) -
      delay -
      harm -
      burn -
      this.threats.markedHarm(at, clock)
    );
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
