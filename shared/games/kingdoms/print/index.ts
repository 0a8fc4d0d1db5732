import { cardsOf, contentSchema, countOf, PLAYERS, pileOf } from '..';
import { indexContent, TITLE, type Card, type ContentIndex } from '..';
import { CARD, deck, styled, styleOf } from '#shared/print';
import type {
  CardStyle,
  ComponentSpec,
  PrintOptions,
  PrintRequest,
  PrintSpec,
  Section,
} from '#shared/print';
import { rulebook } from '#shared/print/rules-chapter';
import { BACK_COLOUR, cardBack, cardFace, frameColour, styledFace } from './faces';
import { buildKit, kitChoices } from './kit';
import { RULEBOOK } from './rulebook';
import { scoreSheet } from './score-sheet';

interface Selection {
  rules: ContentIndex;
  /** Every card of the content, whether or not the ruleset plays with it. */
  all: Card[];
  /** The ones to print. */
  cards: Card[];
  styles: CardStyle[];
}

/** A hand mixes all kinds, so a back names no deck and takes no card's colour. */
const ANY_DECK = { name: '', icon: 'crown', colour: BACK_COLOUR };

function deckOf(kind: Card['kind'], name: string, note: string): ComponentSpec<Selection> {
  const sections = ({ rules, all, cards, styles }: Selection, options: PrintOptions): Section[] => {
    const { hordes, resources, supply } = rules.decks;
    const stacked = rules.ruleset.stack.flatMap(({ from }) => from);
    const box = [...pileOf([...hordes, ...resources, ...supply]), ...stacked];
    const design = {
      figure: cardBack(),
      edge: frameColour(BACK_COLOUR),
      box: { x: 0, y: 0, ...CARD },
      size: 0,
    };
    const printed = cards
      .filter((card) => card.kind === kind)
      .map((card) => {
        const style = styleOf({ styles }, options, card);
        const sides = style
          ? { front: styledFace(card, rules, all), colour: card.colour, deck: ANY_DECK }
          : {
              front: cardFace(card, rules, all),
              back: { name: card.name, kicker: '', blocks: [], design },
              colour: frameColour(card.colour),
            };
        return styled({ ...sides, copies: Math.max(1, countOf(box, card.id)) }, style, card);
      });
    return deck(name, 'crown', printed);
  };
  return { id: `${kind}-cards`, name, note, kinds: [`${kind}s`, 'rulesets', 'styles'], sections };
}

const DECKS = [
  deckOf('creature', 'Creature cards', 'The Horde deck and the supply'),
  deckOf('resource', 'Resource cards', 'The resource deck'),
  deckOf('artifact', 'Artifact cards', 'All that the stack is drawn from'),
];

function select(stored: unknown, only: PrintRequest['only']): Selection {
  const content = contentSchema.parse(stored);
  const all = cardsOf(content);
  const [ruleset, other] = only?.filter(({ kind }) => kind === 'rulesets') ?? [];
  if (other) throw new Error('Print one ruleset at a time.');
  const rules = indexContent(content, { ruleset: ruleset?.id });
  const named = (only ?? []).flatMap(({ kind, id }) => {
    const card = all.find((one) => one.id === id && `${one.kind}s` === kind);
    if (!card && kind !== 'rulesets') throw new Error(`There is no “${id}” among the ${kind}.`);
    return card ?? [];
  });
  const isWanted = (card: Card): boolean =>
    named.includes(card) || ((!only || !!ruleset) && rules.cards.has(card.id));
  return { rules, all, cards: all.filter(isWanted), styles: content.styles };
}

const SUMMARY = `A card game of armies and artifacts for ${PLAYERS.least} to ${PLAYERS.most} players.`;

export const kingdomsPrint: PrintSpec<Selection> = {
  title: TITLE,
  select,
  kit: {
    kind: 'rulesets',
    choices: kitChoices,
    build(content, { scenario, players }, options) {
      const selection = select(content, [{ kind: 'rulesets', id: scenario }]);
      const printed = (id: string) =>
        DECKS.flatMap(({ sections }) =>
          sections({ ...selection, cards: [selection.rules.card(id)] }, options),
        ).flatMap((section) => (section.type === 'cards' ? section.cards : []));
      return buildKit(selection.rules, players, printed);
    },
  },
  components: [
    {
      id: 'rulebook',
      name: 'Rulebook',
      note: 'With a worked battle',
      kinds: ['rulesets'],
      sections: ({ rules }) => rulebook(RULEBOOK, rules, { icon: 'crown', summary: SUMMARY }),
    },
    ...DECKS,
    {
      id: 'score-sheet',
      name: 'Score sheet',
      note: 'With the table of casualties',
      kinds: ['rulesets'],
      sections: ({ rules }) => scoreSheet(rules),
    },
  ],
};
