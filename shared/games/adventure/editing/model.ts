import { contentSchema, INSPECTORS, type AdventureContent } from '..';
import { defineModel } from '#shared/content/editing/define-model';

const BLANK_EVENTS = [
  {
    id: 'beginning',
    name: 'The Beginning',
    image: 'beach',
    lines: [{ text: 'The boat grinds on the sand.' }],
    choices: [{ text: 'Go ashore', result: { to: 'success' } }],
  },
  { id: 'success', name: 'Home Again', image: 'dawn', ending: 'success' },
  { id: 'failure', name: 'The Party Falls', image: 'grave', ending: 'failure' },
];

function blank(kind: keyof AdventureContent, { stories, heroes, rulesets }: AdventureContent) {
  switch (kind) {
    case 'stories': {
      const party = stories[0]?.party ?? heroes.slice(0, 1).map(({ id }) => id);
      const ends = { start: 'beginning', defeat: 'failure' };
      return { ruleset: rulesets[0]?.id, party, ...ends, events: BLANK_EVENTS };
    }
    case 'heroes': {
      const features = [{ type: 'attack', id: 'sword', name: 'Sword', damage: '1d8+2' }];
      return { figure: 'barbarian', hp: 30, ac: 16, abilities: {}, features };
    }
    case 'monsters':
      return { figure: 'ape', hp: 30, ac: 10, xp: 50, attacks: [{ name: 'Bite', damage: '1d6' }] };
    case 'items':
      return {};
    case 'rulesets':
      return { ...rulesets[0], description: '' };
  }
}

export const adventureModel = defineModel({
  game: 'adventure',
  schema: contentSchema,
  nouns: {
    stories: 'story',
    heroes: 'hero',
    monsters: 'monster',
    items: 'item',
    rulesets: 'ruleset',
  },
  oneFileEach: ['stories', 'monsters'],
  inspect: INSPECTORS,
  blank,
});
