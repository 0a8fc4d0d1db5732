import { valueAt, type Path } from '#shared/content/editing';
import { isRecord } from '#shared/kernel';

const ATTACK_BASICS = ['damage', 'power_bonus', 'agility_bonus', 'area'];
const BULKY = ['boss_stats', 'monsters', 'stats'];

/** The keys of a card that are shown only on request. */
export function foldedKeys(row: unknown, keys: readonly string[]): string[] {
  const isAttack = valueAt(row, ['action']) === 'attack';
  return keys.filter((key) => (isAttack ? !ATTACK_BASICS.includes(key) : BULKY.includes(key)));
}

/** A new effect, aimed so that it makes sense in the action, item or state that owns the list. */
export function fittedEffect(effect: unknown, owner: unknown, list: Path): unknown {
  if (!isRecord(effect) || !('action' in effect)) return effect;
  const target = valueAt(owner, ['target']);
  if (effect.direction === 'chosen' && target !== 'destination') {
    return { ...effect, direction: 'toward' };
  }
  const isState = list.at(-1) === 'effects' && list[0] === 'states';
  const hasTarget = isState || ['enemy', 'ally', 'friend'].includes(String(target));
  return effect.who === 'target' && !hasTarget ? { ...effect, who: 'self' } : effect;
}
