import { secretariat } from '../import';
import { contentSchema, INSPECTORS, type CompanionContent } from '..';
import { defineModel } from '#shared/content/editing/define-model';
import { blankOf } from './blanks';

export const companionModel = defineModel<CompanionContent>({
  game: 'companion',
  schema: contentSchema,
  nouns: {
    rulesets: 'ruleset',
    classes: 'class',
    modifier_decks: 'modifier deck',
    monsters: 'monster',
    ability_decks: 'ability deck',
    scenarios: 'scenario',
    goals: 'battle goal',
    events: 'event',
    items: 'item',
  },
  inspect: INSPECTORS,
  blank: blankOf,
  oneFileEach: ['monsters'],
  importer: { folder: secretariat },
});
