import { BEADS, countBeads, type Bead, type BeadCounts, type MonsterPhase } from '../..';
import type { Random } from '#shared/kernel';
import { adjusted, pickBlind } from '#shared/tabletop/bag';

/** A phase being stepped through, with no board and no heroes. */
export interface Draws {
  state: string;
  bag: BeadCounts;
}

export function startDraws(phase: MonsterPhase): Draws {
  return { state: phase.startState, bag: phase.beads };
}

/** What the next draw comes from: as in a fight, an empty bag is refilled when a draw needs it. */
export function beadsOnOffer(phase: MonsterPhase, { bag }: Draws): BeadCounts {
  return countBeads(bag) > 0 ? bag : phase.beads;
}

export function randomBead(phase: MonsterPhase, draws: Draws, random: Random): Bead {
  return pickBlind(BEADS, beadsOnOffer(phase, draws), random);
}

/** The bead must be on offer. */
export function drawBead(phase: MonsterPhase, draws: Draws, bead: Bead): Draws {
  return {
    state: phase.states.get(draws.state)?.transitions[bead] ?? draws.state,
    bag: adjusted(beadsOnOffer(phase, draws), bead, -1),
  };
}

/** The start, and where each bead leads. It stops at a bead that an edit took out of the bag. */
export function replayDraws(phase: MonsterPhase, beads: readonly Bead[]): Draws[] {
  let draws = startDraws(phase);
  const steps = [draws];
  for (const bead of beads) {
    if (beadsOnOffer(phase, draws)[bead] < 1) break;
    steps.push((draws = drawBead(phase, draws, bead)));
  }
  return steps;
}
