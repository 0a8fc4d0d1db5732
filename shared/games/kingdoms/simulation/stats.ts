import type { Count, Trial } from '#shared/simulation/experiment';
import { USED } from '#shared/simulation/tally';
import type { Seat } from '#shared/kernel';
import type { KingdomsTypes } from '../events';
import type { ContentIndex } from '../content-index';
import { standings } from '../rules/score';

/** A win is counted as this many shares, which two, three or four winners split evenly. */
export const WIN_SHARES = 12;

/** What the simulator counts in a game. */
export function collectStats(
  rules: ContentIndex,
  count: Count,
  detailed = false,
): Pick<Trial<KingdomsTypes>, 'onEvent' | 'onEnd'> {
  return {
    onEvent(event) {
      if (event.type === 'upgraded') count('built', event.creature);
      if (event.type === 'upgraded' && detailed) count(USED, event.creature);
      if (event.type === 'offer_closed') count('offers', event.offer.status);
    },
    onEnd(table) {
      if (table.phase !== 'over') return;
      const scores = standings(rules, table);
      const winners = scores.filter(({ place }) => place === 1);
      const sharesOf = (seat: Seat): number =>
        winners.some((winner) => winner.seat === seat) ? WIN_SHARES / winners.length : 0;

      for (const { seat, points } of scores) {
        count('seat_shares', seat, sharesOf(seat));
        for (const [source, amount] of Object.entries(points)) count('points', source, amount);
      }
      count('margin', scores[0]!.total - scores[1]!.total);
      for (const id of table.graveyard) count('fallen', id);

      const won = table.battles.flatMap(({ winner, prizes }) =>
        winner === null ? [] : { winner, prizes },
      );
      if (won[0]) {
        count('first_blood', 'games');
        count('first_blood', 'shares', sharesOf(won[0].winner));
      }
      count(
        'lead_changes',
        won.filter(({ winner }, at) => at && winner !== won[at - 1]!.winner).length,
      );
      for (const { winner, prizes } of won) {
        for (const id of prizes) {
          if (detailed) count(USED, id);
          count('artifact_games', id);
          count('artifact_shares', id, sharesOf(winner));
        }
      }
    },
  };
}
