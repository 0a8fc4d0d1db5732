import { copies, joined, without, type Pile } from '../piles';
import type { ContentIndex } from '../content-index';
import { turnDraw } from '../rules/turns';
import type { Player, KingdomsState } from '../state';

/**
 * Estimates a player's creatures and artifacts from public events: Horde draws, upgrades, prizes
 * and casualties. Trades can make it wrong.
 */
export function estimateHand(
  rules: ContentIndex,
  view: KingdomsState,
  { seat, built }: Player,
): Pile {
  const [commonest] = rules.decks.hordes.toSorted((one, other) => other.count - one.count);
  let drawn = rules.ruleset.opening_hand.hordes;
  for (let turn = 1; turn <= view.turn; turn++) {
    drawn += turnDraw(rules.ruleset, view, seat, turn).hordes;
  }
  const won = view.battles.flatMap(({ winner, prizes }) => (winner === seat ? prizes : []));
  const spent = rules.creaturesIn(built).flatMap(({ cost }) => cost);
  const lost = view.battles.flatMap(
    ({ armies }) => armies.find((army) => army.seat === seat)?.lost ?? [],
  );
  const gained = joined(commonest ? copies(commonest.card, drawn) : [], built, won);
  return without(gained, [...spent, ...lost]);
}
