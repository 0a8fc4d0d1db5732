import { sumOf, type Outcome, type Seat } from '#shared/kernel';
import type { ContentIndex } from '../content-index';
import { battlesWon, type KingdomsState, type Player } from '../state';

export interface Score {
  seat: Seat;
  artifacts: number;
  battles: number;
  /** The total printed Attack of the creatures in hand. */
  attack: number;
  points: { artifacts: number; battles: number; army: number };
  total: number;
}

/** What the player would score if the game ended now. The hand must be face up. */
export function scoreOf(rules: ContentIndex, state: KingdomsState, { seat, hand }: Player): Score {
  const { score } = rules.ruleset;
  const artifacts = rules.artifactsIn(hand).length;
  const battles = battlesWon(state, seat);
  const attack = sumOf(rules.creaturesIn(hand), (creature) => creature.attack);
  const points = {
    artifacts: artifacts * score.artifact,
    battles: battles * score.battle,
    army: Math.floor(attack / score.attack_per_point),
  };
  const total = points.artifacts + points.battles + points.army;
  return { seat, artifacts, battles, attack, points, total };
}

function compareScores(one: Score, other: Score): number {
  return other.total - one.total || other.artifacts - one.artifacts;
}

/** Best first. Tied players share a place. */
export function standings(
  rules: ContentIndex,
  state: KingdomsState,
): (Score & { place: number })[] {
  const scores = state.players.map((player) => scoreOf(rules, state, player)).sort(compareScores);
  return scores.map((score) => ({
    ...score,
    place: 1 + scores.findIndex((other) => compareScores(score, other) === 0),
  }));
}

export function outcomeOf(rules: ContentIndex, state: KingdomsState): Outcome | null {
  if (state.phase !== 'over') return null;
  const winners = standings(rules, state).flatMap(({ seat, place }) => (place === 1 ? seat : []));
  return { ending: winners.length > 1 ? 'shared' : 'won', winners };
}
