import { contentSchema, INSPECTORS, type KingdomsContent } from '..';
import { defineModel } from '#shared/content/editing/define-model';

function blank(kind: keyof KingdomsContent, content: KingdomsContent): object {
  switch (kind) {
    case 'creatures': {
      const cost = content.creatures.find((creature) => creature.cost.length > 0)?.cost;
      return { icon: 'mounted-knight', attack: 3, defense: 3, cost };
    }
    case 'resources':
      return { icon: 'gold-stack' };
    case 'artifacts':
      return { icon: 'gem-pendant', attack: 1 };
    case 'bonuses':
      return { icon: 'sword-clash', trait: 'infantry', attack: 1, against: 'ranged' };
    case 'styles':
      return { icon: 'palette' };
    case 'formulas':
    case 'decks':
    case 'rulesets':
      return { ...content[kind][0], description: '' };
  }
}

export const kingdomsModel = defineModel({
  game: 'kingdoms',
  schema: contentSchema,
  nouns: {
    creatures: 'creature',
    resources: 'resource',
    artifacts: 'artifact',
    formulas: 'survivor formula',
    decks: 'set of decks',
    bonuses: 'contextual bonus',
    rulesets: 'ruleset',
    styles: 'card style',
  },
  inspect: INSPECTORS,
  blank,
});
