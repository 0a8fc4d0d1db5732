import { cardsOf, contentSchema, countOf, PLAYERS, pileOf } from '..';
import { indexContent, TITLE, type Card, type ContentIndex } from '..';
import type { ComponentSpec, PrintSpec } from '#shared/print/spec';
import type { Section } from '#shared/print/model';
import { cardBack, cardFront, frameColour } from './faces';
import { RULEBOOK } from './rulebook';
import { scoreSheet } from './score-sheet';

interface Selection {
  rules: ContentIndex;
  /** Every card of the content, whether or not the ruleset plays with it. */
  all: Card[];
  /** The ones to print. */
  cards: Card[];
}

function deck(kind: Card['kind'], name: string, note: string): ComponentSpec<Selection> {
  const sections = ({ rules, all, cards }: Selection): Section[] => {
    const { hordes, resources, supply } = rules.decks;
    const box = pileOf([...hordes, ...resources, ...supply]);
    const stacked = rules.ruleset.stack.flatMap(({ from }) => from);
    const back = cardBack();
    const drawn = cards
      .filter((card) => card.kind === kind)
      .map((card) => ({
        name: card.name,
        front: cardFront(card, rules, all),
        back,
        copies: Math.max(1, countOf([...box, ...stacked], card.id)),
        colour: frameColour(card.colour),
      }));
    return drawn.length > 0 ? [{ type: 'drawn-cards', deck: name, cards: drawn }] : [];
  };
  return { id: `${kind}-cards`, name, note, kinds: [`${kind}s`, 'rulesets'], sections };
}

function rulebook({ rules }: Selection): Section[] {
  const chapters = RULEBOOK.map(({ name, icon, lead, rules: text, listing }) => {
    return { name, icon, lead, blocks: [...(text?.(rules) ?? []), ...(listing?.(rules) ?? [])] };
  });
  const subtitle = `A card game of armies and artifacts for ${PLAYERS.least} to ${PLAYERS.most} players. Icons by the artists of game-icons.net, under CC BY 3.0.`;
  return [{ type: 'book', name: 'Rulebook', subtitle, icon: 'crown', chapters }];
}

export const kingdomsPrint: PrintSpec<Selection> = {
  game: 'kingdoms',
  title: TITLE,
  symbols: {},
  select(stored, only) {
    const content = contentSchema.parse(stored);
    const isRuleset = only?.kind === 'rulesets';
    const rules = indexContent(content, { ruleset: isRuleset ? only.id : undefined });
    const all = cardsOf(content);
    const isWanted = ({ id }: Card): boolean =>
      only && !isRuleset ? id === only.id : rules.cards.has(id);
    return { rules, all, cards: all.filter(isWanted) };
  },
  components: [
    {
      id: 'rulebook',
      name: 'Rulebook',
      note: 'With a worked battle',
      kinds: ['rulesets'],
      sections: rulebook,
    },
    deck('creature', 'Creature cards', 'The Horde deck and the supply'),
    deck('resource', 'Resource cards', 'The resource deck'),
    deck('artifact', 'Artifact cards', 'All that the stack is drawn from'),
    {
      id: 'score-sheet',
      name: 'Score sheet',
      note: 'With the table of casualties',
      kinds: ['rulesets'],
      sections: ({ rules }) => scoreSheet(rules),
    },
  ],
};
