import { cardsOf, casualtyCount, describeBonus, findCard, nameCards } from '#shared/games/kingdoms';
import { indexVariant, pileOf, type KingdomsContent } from '#shared/games/kingdoms';
import type { Item } from '#shared/content/editing';
import { playtestOf } from '#shared/games/kingdoms/editing/playtest';
import { counted } from '#shared/kernel';
import { describeShape } from '#shared/print/style';
import { describeToll, scoringLines } from '#shared/games/kingdoms/print/rulebook';
import { section } from '#renderer/workshop/fields/sections';
import type { CardText, GameWorkshop } from '#renderer/workshop/game-workshop';
import { looksFrom, STYLE_LOOK } from '#renderer/workshop/kinds';
import CardPreview from './editors/CardPreview.svelte';

type Of<Kind extends keyof KingdomsContent> = KingdomsContent[Kind][number];

function cardText(content: KingdomsContent, { kind, value }: Item): CardText {
  const cards = new Map(cardsOf(content).map((card) => [card.id, card]));
  switch (kind) {
    case 'bonuses':
      return { sentences: [describeBonus(value as Of<'bonuses'>, content.creatures)] };
    case 'styles':
      return { tag: describeShape(value as Of<'styles'>) };
    case 'formulas': {
      const formula = value as Of<'formulas'>;
      const of = (size: number): [string, string] => [
        `Of ${size}`,
        `${casualtyCount(formula, size, 'won')} / ${casualtyCount(formula, size, 'beaten')}`,
      ];
      return {
        tag: 'Lost by winner / loser',
        numbers: [2, 4, 6, 8].map(of),
        sentences: [
          `The winner ${describeToll({ cards }, formula.winner)}`,
          `Every other army ${describeToll({ cards }, formula.loser)}`,
        ],
      };
    }
    case 'decks': {
      const { hordes, resources, supply } = value as Of<'decks'>;
      const piles = { 'Horde deck': hordes, 'Resource deck': resources, Supply: supply };
      return {
        entries: Object.entries(piles).map(([name, pile]) => [
          name,
          [nameCards({ cards }, pileOf(pile))],
        ]),
      };
    }
    default: {
      const rules = indexVariant(content, { ruleset: value.id });
      if ('reason' in rules) return {};
      const { ruleset, decks, formula } = rules;
      return {
        tag: counted(ruleset.turns, 'turn'),
        sentences: [`${decks.name}, and the ${formula.name} survivor formula.`],
        entries: [
          ['Bonuses', rules.bonuses.map((bonus) => describeBonus(bonus, content.creatures))],
          ['Score', scoringLines(rules).map((line) => `${line}.`)],
        ],
      };
    }
  }
}

export const workshop: GameWorkshop<KingdomsContent> = {
  kinds: looksFrom({
    creatures: ['Creature', 'Creatures', 'swordman', 'neutral', 'Recruits and their upgrades'],
    resources: ['Resource', 'Resources', 'grain-bundle', 'neutral', 'What upgrades are paid with'],
    artifacts: [
      'Artifact',
      'Artifacts',
      'jewel-crown',
      'neutral',
      'Prizes, and how much they help',
    ],
    bonuses: [
      'Contextual bonus',
      'Bonuses',
      'arrow-cluster',
      'neutral',
      'Who is strong against whom',
    ],
    formulas: [
      'Survivor formula',
      'Survivor formulas',
      'scales',
      'neutral',
      'Who falls in a battle',
    ],
    decks: ['Set of decks', 'Card ratios', 'card-draw', 'neutral', 'How many of each card'],
    rulesets: ['Ruleset', 'Rulesets', 'crown', 'neutral', 'Turns, draws, the stack and the score'],
    styles: STYLE_LOOK,
  }),
  sharedIds: ['creatures', 'resources', 'artifacts'],
  invitation: 'Invent a creature or an artifact, and see what it does to the balance.',
  layouts: {
    creatures: () => [
      section('In battle', ['attack', 'defense', 'trait']),
      section('Card', ['cost', 'colour']),
    ],
    artifacts: () => [
      section('In an army', ['attack', 'against', 'defense']),
      section('Card', ['colour']),
    ],
    rulesets: () => [
      section('Turns', ['turns', 'opening_hand', 'turn_draw', 'catch_up']),
      section('Parts', ['decks', 'formula', 'bonuses'], 'Each is an item of its own.'),
      section('Prizes', ['stack']),
      section('Score', ['score.artifact', 'score.battle', 'score.attack_per_point']),
    ],
  },
  cardText,
  previews: { creatures: CardPreview, resources: CardPreview, artifacts: CardPreview },
  artOf(content, kind, id) {
    const card = findCard(content, id);
    return card && `${card.kind}s` === kind ? { icon: card.icon, colour: card.colour } : {};
  },
  playtest: (content, item) => playtestOf(content, item, true),
  balance(content, item) {
    const playtest = playtestOf(content, item);
    return playtest && { ...playtest, picks: { ruleset: playtest.setup.ruleset } };
  },
  dock: () => import('#renderer/workshop/frame/LiveBalance.svelte'),
  prints: true,
};
