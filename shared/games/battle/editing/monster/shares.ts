import { BEADS, type BeadCounts, type MonsterPhase } from '../..';
import { Random } from '#shared/kernel';
import { drawBead, randomBead, startDraws } from './draws';

export interface Shares {
  /** The part of all draws that leads to each state, from 0 to 1. */
  byState: Map<string, number>;
  /** False where the bag has too many ways to empty, and the shares come from a sample. */
  exact: boolean;
}

/** Chances by state. */
type Spread = Float64Array;

/** States squared, times the different contents of the bag: about 50 ms of work. */
const EXACT_BUDGET = 3_000_000;
const SAMPLE = { runs: 20, draws: 5000 };
const SETTLED = 1e-13;
const MOST_SQUARINGS = 64;

/**
 * Empties one bag in every order at once. A `node` numbers the beads drawn so far, one digit for
 * each colour, so every draw leads to a higher node.
 */
function throughBag(exits: number[][], counts: number[], from: Spread) {
  const size = from.length;
  const strides = counts.map((_, colour) => contentsOf(counts.slice(0, colour)));
  const nodes = contentsOf(counts);
  const chances = new Float64Array(nodes * size);
  const visits: Spread = new Float64Array(size);
  chances.set(from);
  for (let node = 0; node < nodes - 1; node++) {
    const left = counts.map((count, at) => count - (Math.floor(node / strides[at]!) % (count + 1)));
    const total = left.reduce((sum, count) => sum + count);
    for (let state = 0; state < size; state++) {
      const chance = chances[node * size + state]!;
      for (let colour = 0; chance > 0 && colour < left.length; colour++) {
        if (left[colour] === 0) continue;
        const [next, part] = [exits[state]![colour]!, (chance * left[colour]!) / total];
        chances[(node + strides[colour]!) * size + next]! += part;
        visits[next]! += part;
      }
    }
  }
  return { end: chances.slice(-size), visits };
}

function contentsOf(counts: readonly number[]): number {
  return counts.reduce((product, count) => product * (count + 1), 1);
}

function normalised(spread: Spread): Spread {
  const total = spread.reduce((sum, chance) => sum + chance, 0);
  return spread.map((chance) => chance / total);
}

function squared(matrix: Spread[]): Spread[] {
  return matrix.map((row) => {
    const result = new Float64Array(row.length);
    row.forEach((chance, via) => {
      const onward = matrix[via]!;
      for (let to = 0; chance > 0 && to < row.length; to++) result[to]! += chance * onward[to]!;
    });
    return normalised(result);
  });
}

/** Where a chain spends its steps in the long run, from each state. */
function longRun(steps: Spread[]): Spread[] {
  // A lazy chain has the same long-run averages, and converges even if the chain is periodic.
  let matrix: Spread[] = steps.map((row, from) =>
    row.map((chance, to) => (chance + Number(from === to)) / 2),
  );
  for (let round = 0; round < MOST_SQUARINGS; round++) {
    const before = matrix;
    matrix = squared(before);
    const isSettled = (row: Spread, from: number): boolean =>
      row.every((chance, to) => Math.abs(chance - before[from]![to]!) < SETTLED);
    if (matrix.every(isSettled)) break;
  }
  return matrix;
}

function sampled(phase: MonsterPhase): Map<string, number> {
  const shares = new Map([...phase.states.keys()].map((id) => [id, 0]));
  const random = new Random(1);
  for (let run = 0; run < SAMPLE.runs; run++) {
    let draws = startDraws(phase);
    for (let count = 0; count < SAMPLE.draws; count++) {
      draws = drawBead(phase, draws, randomBead(phase, draws, random));
      shares.set(draws.state, (shares.get(draws.state) ?? 0) + 1 / SAMPLE.runs / SAMPLE.draws);
    }
  }
  return shares;
}

function isCountable(bag: BeadCounts): boolean {
  return BEADS.every((bead) => Number.isInteger(bag[bead]) && bag[bead] >= 0);
}

/**
 * Beads are not put back, so one draw depends on those before it. Whole bags are independent,
 * though: the chain runs from one full bag to the next. Null while the phase is too faulty to play.
 */
export function longRunShares(phase: MonsterPhase): Shares | null {
  const ids = [...phase.states.keys()];
  const counts = BEADS.map((bead) => phase.beads[bead]);
  const exits = [...phase.states.values()].map(({ transitions }) =>
    BEADS.map((bead) => ids.indexOf(transitions[bead])),
  );
  const start = ids.indexOf(phase.startState);
  if (start < 0 || exits.flat().includes(-1) || !isCountable(phase.beads)) return null;
  if (contentsOf(counts) * ids.length ** 2 > EXACT_BUDGET) {
    return { byState: sampled(phase), exact: false };
  }

  const only = (state: number): Spread => Float64Array.from(ids, (_, at) => Number(at === state));
  let shares = only(start);
  if (counts.some((count) => count > 0)) {
    const bagToBag = ids.map((_, state) => throughBag(exits, counts, only(state)).end);
    shares = normalised(throughBag(exits, counts, longRun(bagToBag)[start]!).visits);
  }
  return { byState: new Map(ids.map((id, at) => [id, shares[at]!])), exact: true };
}
