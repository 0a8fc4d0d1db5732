import type { Random, Seat } from '#shared/kernel';
import { joined, without, type Pile } from '../piles';
import type { ContentIndex } from '../content-index';
import { forceOf } from '../rules/strength';
import { checkUpgrade } from '../rules/upgrades';
import type { KingdomsInput } from '../schema';
import { openOffers, playerAt, type Player, type KingdomsState } from '../state';
import { answerOffer, proposeTrade } from './trading';
import { rankArmies } from './army';
import { estimateHand } from './hand-estimate';
import { battleValue, cardsValue } from './evaluation';

/** The upgrade that most improves its hand against what its rivals are known to hold. */
function chooseUpgrade(
  rules: ContentIndex,
  view: KingdomsState,
  player: Player,
): KingdomsInput | null {
  const possible = rules.upgrades.filter(({ id }) => !checkUpgrade(rules, view, player, id));
  if (possible.length === 0) return null;
  const rivals = view.players
    .filter(({ seat }) => seat !== player.seat)
    .map((rival) => forceOf(rules, estimateHand(rules, view, rival)));
  const valueOf = (hand: Pile): number => {
    const { strength, defense, makeup } = forceOf(rules, hand);
    const leads = rivals.map((rival) => strength[rival.makeup] - rival.strength[makeup]);
    const battles = rules.ruleset.turns - view.turn + 1;
    return cardsValue(rules, hand, 0) + battles * battleValue(Math.min(...leads), defense);
  };
  const [best] = possible
    .map(({ id, cost }) => ({ id, value: valueOf(joined(without(player.hand, cost), [id])) }))
    .sort((one, other) => other.value - one.value);
  return best && best.value > valueOf(player.hand) ? { type: 'upgrade', creature: best.id } : null;
}

export function tacticalInput(
  rules: ContentIndex,
  view: KingdomsState,
  seat: Seat,
  random: Random,
): KingdomsInput {
  const player = playerAt(view, seat);
  if (view.phase === 'battle') {
    return { type: 'commit', cards: rankArmies(rules, view, player, random)[0] ?? [] };
  }
  const open = openOffers(view);
  const offer = open.find(({ to }) => to === seat);
  if (offer) return answerOffer(rules, view, player, offer, random);
  // Wait while its own offer is open. It is prompted again if the offer is accepted.
  if (open.some(({ from }) => from === seat)) return { type: 'ready' };
  const move = chooseUpgrade(rules, view, player) ?? proposeTrade(rules, view, player, random);
  return move ?? { type: 'ready' };
}
