import { deck, prose, type Card, type PrintSpec } from '#shared/print';
import { contentSchema, type Content } from './content';

function cardOf({ name, icon, description, value }: Content['cards'][number]): Card {
  const badge = { value: String(value), label: 'bid' };
  const front = {
    name,
    kicker: 'Bid card',
    icon: icon || undefined,
    badge,
    blocks: prose(description, true),
  };
  return { colour: '#2b7763', front, copies: 2 };
}

export const print: PrintSpec<Content['cards']> = {
  title: 'Sealed Bids',
  select: (content, only) =>
    contentSchema
      .parse(content)
      .cards.filter(({ id }) => only?.some((item) => item.id === id) ?? true),
  components: [
    {
      id: 'bid-cards',
      name: 'Bid cards',
      note: 'A set for each of two players',
      kinds: ['cards'],
      sections: (cards) => deck('Bid', 'envelope', cards.map(cardOf)),
    },
  ],
};
