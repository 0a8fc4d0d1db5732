import { averageOf, diceOf, rollDice, rollDie } from '#shared/tabletop/dice';
import type { Bonus, EventOf } from '../events';
import type { Attack, Blow, FeatureOf } from '../schema';
import type { Creature, HeroState } from '../state';
import { inflict } from './conditions';
import { setHp } from './health';
import { acOf, carried, headsOf, levelOf, totalBonus } from './party';
import { D20, isStanding, who, type Play, type Position } from './play';

/** An attack with the attacker's current bonuses applied. */
export interface Strike {
  blow: Blow;
  actor: Creature;
  blows: number;
  /** Null for an attack that hits without a roll. */
  toHit: number | null;
  /** Added to the first blow that hits, or to each of a sweep. */
  bonuses: Bonus[];
  damageType: string;
}

function aimOf({ lookup }: Position, actor: Creature, bonus: number): number {
  return actor.conditions.blinded ? bonus - lookup.rules.blind_penalty : bonus;
}

export function heroStrike(
  position: Position,
  actor: HeroState,
  blow: FeatureOf<'attack'>,
): Strike {
  const { rules, party } = position.lookup;
  const bonuses = [
    { source: 'level', amount: (levelOf(position) - 1) * rules.damage_per_level },
    { source: 'rage', amount: actor.conditions.raging ? rules.rage_damage : 0 },
    ...carried(position, 'might'),
  ].filter(({ amount }) => amount !== 0);
  const toHit = blow.unerring ? null : aimOf(position, actor, party.get(actor.kind).to_hit);
  return { blow, actor, blows: blow.blows, toHit, bonuses, damageType: '' };
}

export function monsterStrike(position: Position, actor: Creature, blow: Attack): Strike {
  const blows = blow.blows * (blow.per_head ? headsOf(position, actor) : 1);
  const toHit = aimOf(position, actor, blow.to_hit);
  return { blow, actor, blows, toHit, bonuses: [], damageType: blow.damage_type };
}

function resultOf(aim: EventOf<'blow'>['aim']): EventOf<'blow'>['result'] {
  if (!aim) return 'hit';
  if (aim.die === D20) return 'critical';
  return aim.die > 1 && aim.die + aim.bonus >= aim.ac ? 'hit' : 'miss';
}

export interface Forecast {
  /** The chance that one blow hits. */
  chance: number;
  /** The chance that at least one blow hits. */
  anyChance: number;
  expected: number;
}

export function forecast(position: Position, strike: Strike, target: Creature): Forecast {
  const { toHit: bonus, blows, bonuses } = strike;
  const [dice, ac] = [diceOf(strike.blow.damage), acOf(position, target)];
  let [hits, criticals] = [0, 0];
  for (let die = 1; die <= D20; die++) {
    const result = resultOf(bonus === null ? null : { die, bonus, ac });
    if (result !== 'miss') hits++;
    if (result === 'critical') criticals++;
  }
  const chance = hits / D20;
  const anyChance = 1 - (1 - chance) ** blows;
  const perBlow = chance * averageOf(dice) + (criticals / D20) * (averageOf(dice) - dice.plus);
  const whole = blows * perBlow + anyChance * totalBonus(bonuses);
  return { chance, anyChance, expected: target.conditions.raging ? whole / 2 : whole };
}

/** Returns whether it hit. */
function dealBlow(play: Play, strike: Strike, target: Creature, extras: Bonus[]): boolean {
  const { actor, toHit, damageType } = strike;
  const random = play.context.random('dice');
  const aim =
    toHit === null ? null : { die: rollDie(D20, random), bonus: toHit, ac: acOf(play, target) };
  const result = resultOf(aim);
  const dice = diceOf(strike.blow.damage);
  const count = dice.count * (result === 'critical' ? 2 : 1);
  const roll = result === 'miss' ? null : rollDice({ ...dice, count }, random);
  const bonuses = roll ? extras : [];
  const halved = roll !== null && Boolean(target.conditions.raging);
  const whole = Math.max(0, (roll?.total ?? 0) + totalBonus(bonuses));
  const amount = halved ? Math.floor(whole / 2) : whole;
  const hp = Math.max(0, target.hp - amount);
  play.context.emit({
    type: 'blow',
    actor: who(actor),
    target: who(target),
    attack: strike.blow.name,
    aim,
    result,
    roll,
    bonuses,
    damageType,
    halved,
    amount,
    hp,
  });
  if (!roll) return false;
  setHp(play, target, hp);
  if (isStanding(target)) inflict(play, actor, target, strike.blow);
  return true;
}

/** Returns the creatures hit. When the target falls, the remaining blows go to the next one. */
export function attack(
  play: Play,
  strike: Strike,
  target: Creature,
  others: readonly Creature[],
): Creature[] {
  const struck = new Set<Creature>();
  for (const first of strike.blow.sweeps ? others.filter(isStanding) : [target]) {
    let extras = strike.bonuses;
    for (let blow = 0; blow < strike.blows; blow++) {
      const victim = (strike.blow.sweeps ? [first] : [first, ...others]).find(isStanding);
      if (!victim || !dealBlow(play, strike, victim, extras)) continue;
      struck.add(victim);
      extras = [];
    }
  }
  return [...struck];
}
