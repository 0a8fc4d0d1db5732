import type { ContentIndex } from '../content/content-index';
import { compileAttack, type MonsterMachine, type MonsterMove } from '../content/machine';
import { compareAttack, weaponAttack, withBonuses } from '../rules/attack';
import type { Loadout } from '../rules/loadout';
import type { Effect, EffectOf, Stats } from '../schema';
import type { Attack } from '../state';

export interface Target extends Pick<Stats, 'armor' | 'guard' | 'evasion'> {
  /** Ids of conditions. */
  immune: readonly string[];
}

/** One action or state: its attacks, and the effects that may do harm without one. */
export interface DamageSource {
  attacks: Attack[];
  effects: readonly Effect[];
  paid: boolean;
}

export function targetOf(stats: Stats, immune: readonly string[] = []): Target {
  const [armor, guard, evasion] = [stats.armor, stats.guard, stats.evasion];
  return {
    armor: Math.max(0, armor),
    guard: Math.max(0, guard),
    evasion: Math.max(0, evasion),
    immune,
  };
}

function attacksAmong(effects: readonly Effect[]): EffectOf<'attack'>[] {
  return effects.filter((effect) => effect.action === 'attack');
}

/** Everything that a hero's actions can do, those paid with beads and an off hand's too. */
export function heroDamageSources(lookup: ContentIndex, loadout: Loadout): DamageSource[] {
  const offHand = lookup.weapons.find(loadout.makeup.gear.off_hand);
  return loadout.actions.flatMap(({ id, name, beads, effects, target }) => {
    if (target === 'ally' || target === 'friend' || effects.length === 0) return [];
    const paid = beads.length > 0;
    const fromOffHand = offHand?.actions.includes(id) && !loadout.weapon?.actions.includes(id);
    const occasion = { name, paid, weapon: fromOffHand ? offHand?.id : undefined };
    const attacks = attacksAmong(effects).map((effect) =>
      withBonuses(weaponAttack(lookup, loadout, effect, occasion), loadout.stats),
    );
    return { attacks, effects, paid };
  });
}

export function monsterDamageSource(
  { name, attack, definition }: MonsterMove,
  stats: Stats,
): DamageSource {
  const further = attacksAmong(definition.effects).map((effect) => compileAttack(name, effect));
  const attacks = [...(attack ? [attack] : []), ...further].map((one) => withBonuses(one, stats));
  return { attacks, effects: definition.effects, paid: false };
}

/** A monster in one state, as its attacker meets it. */
export function monsterTarget(monster: MonsterMachine, move: MonsterMove, stats: Stats): Target {
  const guard = stats.guard + move.definition.guard;
  return targetOf({ ...stats, guard }, monster.definition.immune);
}

/** Whether it deals any damage: by a hit, directly, or by a condition such as Burning. */
export function hurts(
  lookup: ContentIndex,
  { attacks, effects }: DamageSource,
  target: Target,
): boolean {
  const wounds = (condition: string): boolean =>
    lookup.conditions.get(condition).damage > 0 && !target.immune.includes(condition);
  let hit = false;
  for (const attack of attacks) {
    const { result, damage } = compareAttack(lookup, attack, target);
    if (result !== 'hit') continue;
    if (damage > 0 || attack.applies.some(wounds)) return true;
    hit = true;
  }
  return effects.some((effect) => {
    if (effect.action !== 'damage' && effect.action !== 'apply') return false;
    const reaches =
      effect.who === 'hit' ? hit : effect.who === 'target' || effect.who === 'enemies';
    return reaches && (effect.action === 'damage' ? effect.amount !== 0 : wounds(effect.condition));
  });
}
