import { sumOf } from '#shared/kernel';
import type { MonsterMove } from '../content/machine';
import { attemptOf, checkMeans } from '../rules/actions';
import { firstEffect, type Attempt } from '../rules/aiming';
import { asMadeBy, attackFor } from '../rules/attack';
import { hasCondition, startingConditions } from '../rules/conditions';
import { creatureById, heroById, isFoe, monsterById, phaseOf } from '../rules/creatures';
import { holds } from '../rules/formulas';
import { dealDamage, defeat } from '../rules/health';
import { loadoutOf } from '../rules/loadout';
import { allowedMove } from '../rules/monster-turn';
import { isPlainAttack, optionsOf } from '../rules/options';
import { queueEffects, type Play } from '../rules/play';
import { scopeFor } from '../rules/stats';
import { launchAttack } from '../rules/strike';
import { queueMoment, triggersOf } from '../rules/triggers';
import { resolvePending } from '../rules/turns';
import type { ActionInput, Condition, Effect, Moment, Part } from '../schema';
import type { Attack, BattleView, Creature, EffectSource, Monster } from '../state';
import { LASTING_TURNS, type BotContext } from './context';
import { hasExtraStat } from './plainness';
import { conditionHarm } from './threats';

/** How often each moment that comes by itself comes in one of a creature's turns. */
const PERIODIC: [Moment, number][] = [
  ['turn_start', 1],
  ['turn_end', 1],
  ['rotation_end', 1 / 3],
];
const ATTACKING: readonly string[] = ['attacks', 'lands_hit', 'enemy_damaged'];
const ATTACKED: readonly string[] = ['attacked', 'hit', 'guarded', 'dodged', 'damaged'];
/** The share of a monster's moves that find a hero in reach; of its wind-ups, far fewer. */
const CONNECTS = { drawn: 0.5, windup: 0.15 };
/** The worth of a HP of anyone who is not the point of the comparison. */
const SIDE_HP = 0.5;

/**
 * What a lasting change is worth, such as a condition, a broken part or a fallen minion. It plays
 * one turn's blows by the real rules with and without the change, as if all were in reach.
 */
export class Outlook {
  /** The position with nothing in progress, such as the blow that a reaction interrupts. */
  private readonly quiet: BattleView;
  /** What a turn against each monster comes to as things stand. */
  private readonly usualTurns = new Map<string, number>();

  constructor(private readonly context: BotContext) {
    this.quiet = { ...context.view, pending: [] };
  }

  /** What going from one count of stacks to another gains the party in each turn. */
  ofStacks(bearer: Creature, condition: Condition, from: number, to: number): number {
    const { lookup, plainness, heroes, me, boss } = this.context;
    const { id, stats, takes, triggers = [] } = condition;
    const isRead = (named: boolean, moments: readonly string[]): boolean =>
      named || hasExtraStat(stats) || triggers.some(({ when }) => moments.includes(when));
    const isNamed = plainness.isNamed(id);
    const attacks =
      Boolean(stats.power ?? stats.agility) ||
      isRead(isFoe(bearer) ? isNamed : plainness.ofHeroes.named.has(id), ATTACKING);
    const defends =
      Boolean(stats.armor ?? stats.guard ?? stats.evasion ?? takes) ||
      isRead(isFoe(bearer) ? isNamed : plainness.ofMonsters.named.has(id), ATTACKED);

    const turnWith = (stacks: number): number => {
      const { after } = this.context.tryOut(({ state }) => {
        const copy = creatureById(state, bearer.id);
        const own = startingConditions(lookup, Array<string>(stacks).fill(id));
        copy.conditions = [...copy.conditions.filter((other) => other.id !== id), ...own];
      }, this.quiet);
      let worth = this.drift(after, bearer.id);
      if (isFoe(bearer)) {
        if (defends) worth += this.partyOffence(after, bearer.id);
        if (attacks) worth -= this.menace(after, bearer.id, me.id);
      } else if (!boss.defeated) {
        if (attacks && bearer.kind === 'hero') worth += this.offence(after, bearer.id, boss.id);
        if (defends) worth -= this.menace(after, boss.id, bearer.id) / heroes.length;
      }
      return worth;
    };
    const before = turnWith(from);
    // A stack that does nothing yet may be a step to some that do.
    const most = to > from ? Math.min(to + 2, condition.stacks ?? 1) : to;
    for (let stacks = to; stacks <= most; stacks++) {
      const gain = turnWith(stacks) - before;
      if (gain !== 0) return (gain * (to - from)) / (stacks - from);
    }
    return 0;
  }

  /** What breaking a part gains, at once and in the turns that follow. */
  ofBreak(monster: Monster, { id, on_break }: Part): number {
    const { me } = this.context;
    const { after } = this.context.tryOut(({ state }) => {
      monsterById(state, monster.id).parts = { ...monster.parts, [id]: 0 };
      queueEffects(state, sourceOf(monster, me.id), on_break);
    }, this.quiet);
    return this.swing(this.quiet, after) + this.gainAgainst(monster, after);
  }

  /** What the fall of all these minions gains against the boss, in the turns that follow. */
  ofFall(minions: readonly Monster[]): number {
    const { me, boss } = this.context;
    const { after } = this.context.tryOut((play) => {
      for (const { id } of minions) defeat(play, creatureById(play.state, id), 'wounds', me.id);
    }, this.quiet);
    return this.gainAgainst(boss, after);
  }

  private gainAgainst({ id }: Monster, after: BattleView): number {
    const { me } = this.context;
    const turnIn = (state: BattleView): number =>
      this.partyOffence(state, id) + this.drift(state, id) - this.menace(state, id, me.id);
    const usual = this.usualTurns.get(id) ?? turnIn(this.quiet);
    this.usualTurns.set(id, usual);
    return LASTING_TURNS * (turnIn(after) - usual);
  }

  /** What the HP lost and gained between two positions come to for the party. */
  private swing(before: BattleView, after: BattleView, heroHp = this.context.hpWorth): number {
    const { boss } = this.context;
    let worth = 0;
    before.creatures.forEach((one, place) => {
      const lost = one.hp - after.creatures[place]!.hp;
      worth += lost * (!isFoe(one) ? -heroHp : one.id === boss.id ? 1 : SIDE_HP);
    });
    return worth;
  }

  /** What a creature's triggers do in a turn, whatever anyone chooses. */
  private drift(state: BattleView, id: string): number {
    const triggers = triggersOf(this.context.lookup, creatureById(state, id));
    return sumOf(PERIODIC, ([moment, often]) => {
      if (!triggers.some(({ when }) => when === moment)) return 0;
      const begin = (play: Play) => queueMoment(play, moment, creatureById(play.state, id));
      return often * this.swing(state, this.context.tryOut(begin, state).after);
    });
  }

  /** With one point of sure damage, so that a ward shows even where no weapon gets through. */
  private partyOffence(state: BattleView, foe: string): number {
    const { after } = this.context.tryOut((play) => {
      dealDamage(play, creatureById(play.state, foe), 1, { name: '', by: null });
    }, state);
    const pierced = creatureById(state, foe).hp - creatureById(after, foe).hp;
    return sumOf(this.context.heroes, ({ id, ward }) =>
      ward ? 0 : Math.max(pierced / 2, this.offence(state, id, foe)),
    );
  }

  /** The best of a hero's plain Attack and of the attacks that depend on more than beads. */
  private offence(state: BattleView, id: string, target: string): number {
    const { lookup, plainness } = this.context;
    const hero = heroById(state, id);
    let best = 0;
    for (const action of loadoutOf(lookup, hero).actions) {
      const isSpecial = !plainness.effects(action.effects) || (action.if ?? action.spends);
      if (action.target !== 'enemy' && !firstEffect(action, 'attack')) continue;
      const plain: ActionInput = { type: 'action', action: action.id, target };
      const inputs = optionsOf(lookup, hero, action).map(({ id: option }) => ({
        ...plain,
        options: [option],
      }));
      for (const input of isSpecial || isPlainAttack(action) ? [plain, ...inputs] : inputs) {
        if (checkMeans(lookup, state, hero, action, input)) continue;
        const attempt = attemptOf(lookup, state, hero, action, input);
        best = Math.max(best, this.swing(state, this.attempt(state, attempt, target), SIDE_HP));
      }
    }
    return best;
  }

  private attempt(state: BattleView, { usage, source }: Attempt, target: string): BattleView {
    const aimed = { ...source, aim: { target, tile: null } };
    return this.context.tryOut((play) => {
      // The monster is met with its Guard down, since that comes and goes.
      const monster = monsterById(play.state, target);
      for (const move of phaseOf(play.lookup, monster).states.values()) {
        if (move.definition.guard === 0) monster.state = move.id;
      }
      carryOut(play, aimed, usage.effects);
    }, state).after;
  }

  /** The harm that a turn of a monster does to one of the party, on average over its states. */
  private menace(state: BattleView, id: string, victim: string): number {
    const { lookup } = this.context;
    const monster = monsterById(state, id);
    const states = [...phaseOf(lookup, monster).states.keys()];
    if (monster.defeated) return 0;
    const harm = sumOf(states, (drawn) =>
      this.harmOf(state, monster, allowedMove(lookup, state, monster, drawn), victim),
    );
    return harm / states.length;
  }

  private harmOf(state: BattleView, monster: Monster, move: MonsterMove, victim: string): number {
    const { context } = this;
    const { effects, windup } = move.definition;
    if (!move.attack && effects.length === 0) return 0;
    const begin = (play: Play) => carryOut(play, sourceOf(monster, victim), effects, move.attack);
    const { after } = context.tryOut(begin, state);
    const was = creatureById(state, victim);
    const afflicted = sumOf(creatureById(after, victim).conditions, ({ id }) =>
      hasCondition(was, id) ? 0 : conditionHarm(context, was, context.lookup.conditions.get(id)),
    );
    const spread = move.attack?.area ? 1.5 : 1;
    return (afflicted - this.swing(state, after)) * spread * CONNECTS[windup ? 'windup' : 'drawn'];
  }
}

function sourceOf({ id, name }: Monster, target: string): EffectSource {
  return { name, by: id, actor: id, aim: { target, tile: null }, paid: false };
}

/** Resolves a turn where everyone stands. An attack finds its target, however far away. */
function carryOut(
  play: Play,
  source: EffectSource,
  effects: readonly Effect[],
  opening: Attack | null = null,
): void {
  const { lookup, state } = play;
  const actor = creatureById(state, source.actor);
  const target = creatureById(state, source.aim.target!);
  const launch = (attack: Attack): void =>
    launchAttack(play, actor, attack, { tiles: null, targets: [target] });
  state.turn = { actor: actor.id, surcharge: 0, stage: 'closing', cost: 0, hit: [] };
  if (opening) launch(asMadeBy(lookup, state, opening, actor, target));
  for (const effect of effects) {
    resolvePending(play);
    if (effect.action === 'attack') {
      const isMade = holds(effect.if, scopeFor(lookup, state, source));
      if (isMade) launch(attackFor(lookup, state, actor, effect, source));
    } else if ('who' in effect) queueEffects(state, source, [effect]);
  }
}
