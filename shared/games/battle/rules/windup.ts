import type { BattleState, Monster } from '../state';
import { creatureById, moveOf } from './creatures';
import type { Play } from './play';

/** Each of a wind-up's two turns costs half, rounded up. */
export function halfCost(wheelCost: number): number {
  return Math.ceil(wheelCost / 2);
}

export function endWindup(play: Play, monster: Monster, cancelled: boolean): void {
  if (!monster.windup) return;
  monster.windup = null;
  const { name } = moveOf(play.lookup, monster);
  play.context.emit({ type: 'windup_ended', creature: monster.id, name, cancelled });
}

/** The tick of the last marked hero who has yet to take a turn; null if the strike may fall. */
export function heldUntil(state: BattleState, monster: Monster): number | null {
  let latest: number | null = null;
  for (const id of monster.windup?.waitsFor ?? []) {
    const hero = creatureById(state, id);
    if (!hero.defeated) latest = Math.max(latest ?? 0, hero.clock);
  }
  return latest;
}

/** Notes that a creature has had its turn to get clear. */
export function releaseFromWindups(state: BattleState, id: string): void {
  for (const monster of state.creatures) {
    if (monster.kind !== 'monster' || !monster.windup?.waitsFor.includes(id)) continue;
    const waitsFor = monster.windup.waitsFor.filter((other) => other !== id);
    monster.windup = { ...monster.windup, waitsFor };
  }
}
