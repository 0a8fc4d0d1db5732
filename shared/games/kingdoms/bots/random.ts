import type { Random, Seat } from '#shared/kernel';
import type { ContentIndex } from '../content-index';
import { checkInput } from '../rules/inputs';
import type { Terms } from '../rules/trades';
import type { KingdomsInput } from '../schema';
import { openOffers, playerAt, type KingdomsState } from '../state';

/** A legal answer to the seat's prompt. It reads only what the seat may see. */
export function randomInput(
  rules: ContentIndex,
  state: KingdomsState,
  seat: Seat,
  random: Random,
): KingdomsInput {
  const { hand } = playerAt(state, seat);
  if (state.phase === 'battle') {
    const cards = hand.filter((id) => rules.card(id).kind !== 'resource' && random.below(2) === 0);
    return { type: 'commit', cards: rules.creaturesIn(cards).length > 0 ? cards : [] };
  }
  const terms: Terms = {
    give: hand.length > 0 ? [random.pick(hand)] : [],
    take: [random.pick([...rules.cards.keys()])],
  };
  const offer = openOffers(state).find(({ to }) => to === seat)?.id;
  const rival = random.pick(state.players.filter((player) => player.seat !== seat));
  const options: KingdomsInput[] = offer
    ? [
        { type: 'accept', offer },
        { type: 'decline', offer },
        { type: 'counter', offer, ...terms },
      ]
    : [
        { type: 'ready' },
        { type: 'offer', to: rival.seat, ...terms },
        ...rules.upgrades.map(({ id }): KingdomsInput => ({ type: 'upgrade', creature: id })),
      ];
  return random.pick(options.filter((input) => !checkInput(rules, state, seat, input)));
}
