import { samePoint, type Point } from '#shared/tabletop/grid';
import { countBeads } from '../rules/beads';
import { stacksOf } from '../rules/conditions';
import { creatureById, heroById, isFoe } from '../rules/creatures';
import { customEndingOf, endingOf } from '../rules/goal';
import { beginInput } from '../rules/inputs';
import { queueEffects } from '../rules/play';
import { queueMoment, triggersOf } from '../rules/triggers';
import type { BattleInput, Effect, Moment } from '../schema';
import type { BattleView, Creature, EffectSource } from '../state';
import { BotContext, type Trial } from './context';
import { VICTORY, type Evaluator } from './evaluator';
import { Threats } from './threats';

/** What an input came to. */
export interface Verdict {
  /** All of it, with the beads that it cost. */
  worth: number;
  /** The part of `worth` that is damage to monsters. */
  progress: number;
  /** What was taken off `worth` for a monster's answer, if the party can bear it. */
  backlash: number;
  /** Where the hero ends. */
  end: Point;
}

/** Knowing a monster's next move saves about this share of its harm. */
const FORESIGHT = 0.25;

/** Plays inputs by the real rules on a copy, and values whatever has changed. */
export class Trials {
  constructor(
    private readonly context: BotContext,
    private readonly threats: Threats,
    private readonly evaluator: Evaluator,
  ) {}

  /** The input must be legal in `view`. */
  of(input: BattleInput, view = this.context.view): Verdict {
    const { id } = this.context.me;
    return this.judge(
      this.context.tryOut((play) => beginInput(play, id, input), view),
      view,
    );
  }

  /** What goes with a move or a rest: the hero's triggers, and the action's other effects. */
  besides(moment: Moment, source: EffectSource, effects: readonly Effect[]): number {
    const { lookup, view, me } = this.context;
    const fires = triggersOf(lookup, me).some(({ when }) => when === moment);
    if (!fires && effects.length === 0) return 0;
    const trial = this.context.tryOut((play) => {
      queueEffects(play.state, source, effects);
      queueMoment(play, moment, creatureById(play.state, me.id));
    });
    return this.judge(trial, view).worth;
  }

  private judge({ after, paid, isAnswered }: Trial, before: BattleView): Verdict {
    const { lookup, view, me, weights } = this.context;
    const verdict = { worth: 0, progress: 0, backlash: 0, end: heroById(after, me.id).at };
    const ending = endingOf(after) ?? customEndingOf(lookup, after);
    if (ending) return { ...verdict, worth: ending === 'victory' ? VICTORY : -VICTORY };

    verdict.worth = paid * (weights.drawnBead - weights.spentBead);
    let hasShifted = false;
    after.creatures.forEach((now, place) => {
      const was = view.creatures[place];
      if (!was) {
        verdict.worth += (isFoe(now) ? -1 : 1) * weights.summoned;
        if (isFoe(now)) verdict.backlash += weights.summoned;
        return;
      }
      const health = this.health(was, now);
      const rest = now.defeated || was.defeated ? 0 : this.lot(was, now);
      verdict.worth += health + rest;
      if (was.kind === 'monster' && now.kind === 'monster' && isFoe(was)) {
        verdict.progress += Math.max(0, health);
        verdict.backlash -= Math.min(0, rest);
        hasShifted ||= !now.defeated && (now.state !== was.state || !samePoint(now.at, was.at));
      } else if (isAnswered && this.canBear(now)) verdict.backlash -= Math.min(0, health + rest);
      if (was.kind === 'hero' && now.kind === 'hero') {
        verdict.worth += (countBeads(now.hand) - countBeads(was.hand)) * weights.drawnBead;
      }
    });
    if (hasShifted && before === view) verdict.worth += this.relief(after, verdict.end);
    return verdict;
  }

  /** A hero keeps its last HP, and one more while anything threatens it. */
  private canBear({ hp }: Creature): boolean {
    return hp > (this.threats.averageHarmOf(this.context.boss) > 0 ? 1 : 0);
  }

  private health(was: Creature, now: Creature): number {
    const { evaluator } = this;
    if (now.hp < was.hp) return evaluator.damage(was, was.hp - now.hp);
    if (now.hp === was.hp) return 0;
    return was.defeated ? -evaluator.damage(now, now.hp) : evaluator.healing(was, now.hp - was.hp);
  }

  /** All that has changed about a standing creature but its HP, its beads and its tile. */
  private lot(was: Creature, now: Creature): number {
    const { evaluator } = this;
    const { lookup } = this.context;
    let worth = now.clock === was.clock ? 0 : evaluator.delay(was, now.clock - was.clock);
    if (now.conditions !== was.conditions) {
      for (const id of new Set([...was.conditions, ...now.conditions].map((one) => one.id))) {
        const potency = now.conditions.find((one) => one.id === id)?.potency ?? 0;
        worth += evaluator.restack(was, lookup.conditions.get(id), stacksOf(now, id), potency);
      }
    }
    if (was.kind !== 'monster' || now.kind !== 'monster') return worth;
    if (now.peeked && !was.peeked) worth += FORESIGHT * this.threats.averageHarmOf(was);
    return worth + evaluator.chipping(was, now);
  }

  /** How much less the party has to fear now that a monster was moved, or put in another state. */
  private relief(after: BattleView, at: Point): number {
    const { lookup, me, weights } = this.context;
    if (heroById(after, me.id).defeated) return 0;
    const then = new Threats(new BotContext(lookup, after, me.id, weights));
    return (this.threats.drawnHarm(at) - then.drawnHarm(at)) / 2;
  }
}
