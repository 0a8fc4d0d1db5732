import { clamp } from '#shared/kernel';
import { distance, indexOf, type Point } from '#shared/tabletop/grid';
import { nearestTile } from '#shared/tabletop/squares';
import { checkAction } from '../rules/actions';
import { arcAt } from '../rules/facing';
import { loadoutOf } from '../rules/loadout';
import { isPlainAttack } from '../rules/options';
import { partsOf } from '../rules/parts';
import { reaches, spanOf } from '../rules/reach';
import { triggersOf } from '../rules/triggers';
import { formulasIn, type ActionInput } from '../schema';
import type { Attack, BattleView, Monster } from '../state';
import type { BotContext } from './context';
import type { Trials } from './trials';

/** How many attacks a better place is taken to serve, and how many if the monster moves first. */
const ATTACKS = { sure: 1.8, unsure: 0.7 };
/** Bounds an attack's worth here, so that the hope of a last blow does not blind the hero. */
const MOST_WORTH = 4;

/** Whether a trigger of the monster may spare an attacker who is farther off. */
function answersByDistance({ lookup }: BotContext, monster: Monster): boolean {
  return triggersOf(lookup, monster).some(
    ({ definition }) =>
      definition.if?.includes('distance') === true ||
      definition.effects.some(
        (effect) =>
          effect.action === 'attack' ||
          ('within' in effect && effect.within !== undefined) ||
          formulasIn(effect).some(({ text }) => text.includes('distance')),
      ),
  );
}

/** How much better the hero's Attack is from one tile than another: by side, range and ground. */
export class Vantage {
  private readonly known = new Map<string, number>();
  /** From where the hero stands; null if that is out of reach. */
  private readonly here: number | null;

  /** Null if every tile in reach is as good. */
  static over(context: BotContext, trials: Trials, attack: Attack, focus: Monster): Vantage | null {
    if (!context.triesOut || focus.defeated) return null;
    const byDistance =
      spanOf(attack) > 1 && (attack.formulas !== undefined || answersByDistance(context, focus));
    const matters = byDistance || focus.facing !== undefined || attack.formulas !== undefined;
    return matters ? new Vantage(context, trials, attack, focus, byDistance) : null;
  }

  private constructor(
    private readonly context: BotContext,
    private readonly trials: Trials,
    private readonly attack: Attack,
    private readonly focus: Monster,
    private readonly byDistance: boolean,
  ) {
    const { field, me } = context;
    this.here = reaches(field, attack, me, focus) ? this.attackFrom(me.at) : null;
  }

  /** For a tile in reach of the focus, and the hero's next turn at `clock`. */
  worthAt(at: Point, clock: number): number {
    const worth = this.attackFrom(at);
    const gain = this.here === null ? Math.max(0, worth) / 2 : worth - this.here;
    return gain * ATTACKS[this.focus.clock > clock ? 'sure' : 'unsure'];
  }

  private attackFrom(at: Point): number {
    const { ground } = this.context.view;
    const key = [
      arcAt(this.focus, at),
      this.byDistance && distance(at, nearestTile(this.focus, at)),
      this.attack.formulas && ground.cells[indexOf(ground, at)],
    ].join();
    let worth = this.known.get(key);
    if (worth === undefined) this.known.set(key, (worth = this.tryFrom(at)));
    return worth;
  }

  private tryFrom(at: Point): number {
    const { lookup, view, me } = this.context;
    const moved = { ...me, at };
    const there: BattleView = {
      ...view,
      creatures: view.creatures.map((one) => (one === me ? moved : one)),
      turn: { actor: me.id, surcharge: 0, stage: 'choosing', cost: 0, hit: [] },
      pending: [],
    };
    const action = loadoutOf(lookup, me).actions.find(isPlainAttack)?.id ?? '';
    const whole: ActionInput = { type: 'action', action, target: this.focus.id };
    const parts = partsOf(lookup, this.focus).map(({ id }) => ({ ...whole, part: id }));
    const worths = [whole, ...parts].map((input) => {
      if (checkAction(lookup, there, moved, input)) return 0;
      const { worth, progress, backlash } = this.trials.of(input, there);
      return worth + Math.max(0, backlash - progress);
    });
    return clamp(Math.max(...worths), -1, MOST_WORTH);
  }
}
