import { sumOf } from '#shared/kernel';
import type { MonsterMachine, MonsterMove, MonsterPhase } from './machine';
import { BEADS, formulasIn, type Rules } from '../schema';

/** Where a draw can lead, by way of any `else`. A colour that is not in the bag leads nowhere. */
function exitsOf(phase: MonsterPhase, move: MonsterMove): string[] {
  const drawn = BEADS.filter((bead) => phase.beads[bead] > 0).map((bead) => move.transitions[bead]);
  const exits = new Set(drawn);
  for (const id of exits) exits.add(phase.states.get(id)?.otherwise ?? id);
  return [...exits];
}

/** The states that a monster can be in during a phase, its first state first. */
export function reachableMoves(phase: MonsterPhase): MonsterMove[] {
  return movesFrom(phase, [phase.startState, ...phase.jumps]);
}

function movesFrom(phase: MonsterPhase, first: string[]): MonsterMove[] {
  const ids = new Set(first);
  for (const id of ids) {
    const move = phase.states.get(id);
    if (move) for (const exit of exitsOf(phase, move)) ids.add(exit);
  }
  return [...ids].flatMap((id) => phase.states.get(id) ?? []);
}

/** The states that it carries out: it begins in its first state, but acts only after a draw. */
export function performedMoves(phase: MonsterPhase): MonsterMove[] {
  const moves = reachableMoves(phase);
  const entered = new Set(moves.flatMap((move) => exitsOf(phase, move)));
  return entered.size === 0 ? moves : moves.filter((move) => entered.has(move.id));
}

/** The phase's states that no draw leads to. */
export function unreachableIn(phase: MonsterPhase): string[] {
  const reached = new Set(reachableMoves(phase));
  return [...phase.states.values()].filter((move) => !reached.has(move)).map(({ id }) => id);
}

/** The states that no phase reaches. */
export function neverReached({ definition, phases }: MonsterMachine): string[] {
  const reached = new Set(phases.flatMap(reachableMoves).map(({ id }) => id));
  return Object.keys(definition.states).filter((id) => !reached.has(id));
}

/** The states that it can enter and never leave. A phase of one state is meant to be so. */
export function deadEndsIn(phase: MonsterPhase): string[] {
  if (phase.states.size < 2 || phase.jumps.length > 0) return [];
  return reachableMoves(phase)
    .filter((move) => exitsOf(phase, move).every((exit) => exit === move.id))
    .map(({ id }) => id);
}

/** Whether, from this state on, every turn delays all enemies by as much as the turn costs. */
export function delaysForever({ wheel }: Rules, phase: MonsterPhase, from: MonsterMove): boolean {
  const exits = exitsOf(phase, from);
  const moves = exits.length > 0 ? movesFrom(phase, exits) : [from];
  return (
    moves.length > 0 &&
    moves.every(({ definition: { windup, effects }, wheelCost }) => {
      const ticks = sumOf(effects, (effect) =>
        effect.action === 'delay' &&
        effect.who === 'enemies' &&
        !effect.within &&
        formulasIn(effect).length === 0
          ? Number(effect.ticks)
          : 0,
      );
      // No delay reaches past the last segment, so a turn that costs that much lets the enemies act.
      return !windup && wheelCost < wheel.segments - 1 && ticks >= Math.max(1, wheelCost);
    })
  );
}
