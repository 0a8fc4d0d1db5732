import { stateName } from '#shared/games/battle/editing/monster';
import { compileMonster, type MonsterMove } from '#shared/games/battle';
import type { MonsterEditorState } from './state.svelte';

/** The compiled state, even if it is not in the shown phase. */
export function moveOf(
  { phase, lookup, monster }: MonsterEditorState,
  id: string,
): MonsterMove | undefined {
  return (
    phase.states.get(id) ??
    compileMonster(lookup.rules, { ...monster, phases: [] }).phases[0]?.states.get(id)
  );
}

export function iconOf({ attack, definition: { effects, guard } }: MonsterMove): string {
  if (attack?.area) return 'explosion-rays';
  if (attack) return attack.range > 1 ? 'high-shot' : 'broadsword';
  if (effects.some(({ action }) => action === 'summon')) return 'minions';
  if (effects.length > 0) return 'magic-swirl';
  return guard > 0 ? 'shield' : 'footsteps';
}

/** Below this a share is rounding error: the monster leaves the state for good. */
const NEVER = 1e-9;

export function shareText({ shares }: MonsterEditorState, id: string): string {
  const share = shares?.byState.get(id);
  if (share === undefined) return '';
  if (share > NEVER && share < 0.005) return '<1%';
  return `${shares?.exact ? '' : '≈'}${Math.round(share * 100)}%`;
}

/** Every state, by name. */
export function stateOptions({ monster }: MonsterEditorState): { value: string; label: string }[] {
  return Object.keys(monster.states)
    .map((id) => ({ value: id, label: stateName(monster, id) }))
    .sort((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true }));
}
