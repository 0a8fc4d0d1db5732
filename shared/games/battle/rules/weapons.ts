import { refuse, type Refusal } from '#shared/kernel';
import type { ContentIndex } from '../content/content-index';
import { describeTest } from '../content/formula-text';
import type { Weapon } from '../schema';
import type { BattleState, Creature } from '../state';
import { choosePayment } from './costs';
import { holds, type Scope } from './formulas';
import { loadoutOf } from './loadout';
import { scopeOf } from './stats';

/** `id` names another weapon than the one in the main hand. */
export function weaponOf(
  lookup: ContentIndex,
  attacker: Creature,
  id?: string,
): Weapon | undefined {
  return attacker.kind === 'hero'
    ? (lookup.weapons.find(id) ?? loadoutOf(lookup, attacker).weapon)
    : undefined;
}

/** Refuses an action, option or weapon whose `if` does not hold, with the formula in words. */
export function checkTest(name: string, test: string | undefined, scope: Scope): Refusal | null {
  if (test === undefined || holds(test, scope)) return null;
  return refuse(
    `${name} can be used only if ${describeTest({ lookup: scope.lookup, voice: 'you' }, test)}.`,
  );
}

/** A weapon's `if` and `spends` govern every attack that is made with it. */
export function checkWeapon(
  lookup: ContentIndex,
  state: BattleState,
  attacker: Creature,
  weapon: Weapon | undefined,
  target?: Creature,
): Refusal | null {
  if (weapon?.if === undefined && !weapon?.spends) return null;
  const payment = choosePayment(lookup, attacker, weapon.name, [{ spends: weapon.spends }]);
  return (
    checkTest(weapon.name, weapon.if, scopeOf(lookup, state, attacker, target)) ??
    ('reason' in payment ? payment : null)
  );
}
