import type { MonsterDefinition } from '../..';
import { valueAt, type Path } from '#shared/content/editing/data';
import { holdersIn } from '../abilities';

/** The monster's `enter_state` effects on itself, each with its place and the state that it leads to. */
export function jumpsOf(monster: MonsterDefinition): { path: Path; to: string }[] {
  return holdersIn(monster).flatMap(({ path, holder }) => {
    const [action, who, to] = ['action', 'who', 'state'].map((key) => valueAt(holder, [key]));
    return action === 'enter_state' && (who ?? 'self') === 'self' ? { path, to: String(to) } : [];
  });
}
