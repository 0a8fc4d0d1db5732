import { refuse, type Refusal } from '#shared/kernel';
import { missingFrom, type Pile } from '../piles';
import type { ContentIndex } from '../content-index';
import type { DeckName, Player, KingdomsState } from '../state';
import { nameCards } from '../text/cards';
import { record, type Play } from './play';
import { lapseOffers } from './trades';

export function checkUpgrade(
  rules: ContentIndex,
  { supply }: KingdomsState,
  { hand }: Player,
  id: string,
): Refusal | null {
  const creature = rules.upgrades.find((one) => one.id === id);
  if (!creature) return refuse(`${rules.cards.get(id)?.name ?? id} is not an upgrade.`);
  if (!supply.includes(id)) return refuse(`The supply has no ${creature.name} left.`);
  const missing = missingFrom(hand, creature.cost);
  if (missing.length === 0) return null;
  return refuse(`To build ${nameCards(rules, [id])} you still need ${nameCards(rules, missing)}.`);
}

/** A spent card is discarded beside its deck. One that has no deck goes back to the supply. */
function discardPileOf({ decks }: ContentIndex, id: string): DeckName | 'supply' {
  if (decks.hordes.some(({ card }) => card === id)) return 'hordes';
  return decks.resources.some(({ card }) => card === id) ? 'resources' : 'supply';
}

export function upgrade(play: Play, player: Player, creature: string): void {
  const { rules } = play;
  const { seat, hand } = player;
  const cost = rules.creaturesIn([creature]).flatMap((card) => card.cost);
  const to = (home: string): Pile => cost.filter((id) => discardPileOf(rules, id) === home);
  const paid = { hordes: to('hordes'), resources: to('resources'), supply: to('supply') };
  record(play, { type: 'upgraded', seat, creature, paid });
  lapseOffers(play, player, hand);
}
