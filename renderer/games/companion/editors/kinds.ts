import type { CompanionContent } from '#shared/games/companion';
import { looksFrom, type LookRow } from '#renderer/workshop/kinds';

export const KINDS = looksFrom({
  scenarios: ['Scenario', 'Scenarios', 'dungeon-gate', 'neutral', 'Rooms, a map and a goal'],
  monsters: ['Monster', 'Monsters', 'goblin-head', 'monster', 'Its numbers at every level'],
  ability_decks: [
    'Ability deck',
    'Ability decks',
    'card-draw',
    'monster',
    'What monsters do each round',
  ],
  classes: ['Class', 'Classes', 'visored-helm', 'hero', 'Health by level, perks and summons'],
  modifier_decks: [
    'Modifier deck',
    'Modifier decks',
    'card-random',
    'hero',
    'The luck of an attack',
  ],
  items: ['Item', 'Items', 'knapsack', 'hero', 'Bought in the shop, or found'],
  goals: ['Battle goal', 'Battle goals', 'laurels-trophy', 'hero', 'A secret ambition'],
  events: ['Event', 'Events', 'wooden-sign', 'neutral', 'A choice in the city or on the road'],
  rulesets: ['Ruleset', 'Rulesets', 'rule-book', 'neutral', 'Traps, gold and experience'],
} satisfies Record<keyof CompanionContent, LookRow>);
