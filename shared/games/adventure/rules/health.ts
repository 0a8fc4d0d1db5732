import type { Roll } from '#shared/tabletop/dice';
import type { EventOf } from '../events';
import type { Creature } from '../state';
import { removeCondition } from './conditions';
import { headsOf } from './party';
import { who, type Play } from './play';

type Cause = EventOf<'hurt'>['cause'];

function fall(play: Play, fallen: Creature): void {
  const { heroes, fight } = play.state;
  [fallen.conditions, fallen.heldBy] = [{}, null];
  play.context.emit({ type: 'fell', target: who(fallen) });
  for (const other of [...heroes, ...(fight?.monsters ?? [])]) {
    if (other.heldBy === fallen.id) removeCondition(play, other, 'grappled');
  }
}

/** Call it after emitting the damage or healing event: it emits the `heads` and `fell` events. */
export function setHp(play: Play, target: Creature, hp: number): void {
  const before = headsOf(play, target);
  target.hp = hp;
  const heads = headsOf(play, target);
  if (heads !== before) {
    play.context.emit({ type: 'heads', target: who(target), heads, change: heads - before });
  }
  if (hp === 0) fall(play, target);
}

function change(play: Play, target: Creature, hp: number, cause: Cause, roll: Roll | null): void {
  if (hp === target.hp) return;
  play.context.emit({
    type: hp < target.hp ? 'hurt' : 'healed',
    target: who(target),
    cause,
    inFight: play.state.fight !== null,
    roll,
    amount: Math.abs(hp - target.hp),
    hp,
  });
  setHp(play, target, hp);
}

function partsOf(amount: Roll | number): [number, Roll | null] {
  return typeof amount === 'number' ? [amount, null] : [amount.total, amount];
}

/** Outside a fight, a hero keeps at least 1 hit point. */
export function hurt(play: Play, target: Creature, amount: Roll | number, cause: Cause): void {
  const [total, roll] = partsOf(amount);
  change(play, target, Math.max(play.state.fight ? 0 : 1, target.hp - total), cause, roll);
}

export function heal(play: Play, target: Creature, amount: Roll | number, cause: Cause): void {
  const [total, roll] = partsOf(amount);
  change(play, target, Math.min(target.maxHp, target.hp + total), cause, roll);
}

export function shareOfHp({ maxHp }: Creature, percent: number): number {
  return Math.ceil((maxHp * percent) / 100);
}
