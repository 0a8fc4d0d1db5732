import type { Section } from '#shared/print/model';
import { rulebook, type RulesChapter } from '#shared/print/rules-chapter';
import type { ContentIndex } from '../..';
import type { Selection } from '../selection';
import { largeMonsterRules, paymentRules, stackRules, triggerRules } from './abilities';
import { difficultyRules } from './difficulty';
import { actionRules, attackRules, heroRules, itemRules } from './heroes';
import {
  bestiary,
  classList,
  commonActions,
  conditionTable,
  itemTable,
  terrainTable,
  weaponList,
} from './listings';
import { monsterRules } from './monsters';
import { bagRules, conditionRules, gridRules, primer, wheelRules } from './table';

type Chapter = RulesChapter<ContentIndex>;

export const RULEBOOK: [Chapter, ...Chapter[]] = [
  {
    id: 'primer',
    name: 'How to play',
    icon: 'open-book',
    lead: 'A few frail heroes face one great monster. They win by knowing what it will do, and when.',
    rules: primer,
  },
  {
    id: 'wheel',
    name: 'The wheel',
    icon: 'cartwheel',
    lead: 'There are no rounds. Every action costs time, and the wheel keeps count.',
    rules: wheelRules,
  },
  {
    id: 'bag',
    name: 'Bags and beads',
    icon: 'swap-bag',
    lead: 'Beads decide what a monster does, and pay for the best that a hero can do.',
    rules: bagRules,
  },
  {
    id: 'attacks',
    name: 'Attacks',
    icon: 'crossed-swords',
    lead: 'There are no dice. Two comparisons settle a blow, so you know the result before you strike.',
    rules: attackRules,
  },
  {
    id: 'actions',
    name: 'Actions',
    icon: 'sprint',
    lead: 'A turn is one action. These are open to every hero; weapons and classes add their own.',
    rules: actionRules,
    listing: commonActions,
  },
  {
    id: 'monsters',
    name: 'A monster’s turn',
    icon: 'rock-golem',
    lead: 'A monster never chooses. Follow these steps, and every table gets the same result.',
    rules: monsterRules,
  },
  {
    id: 'difficulty',
    name: 'Difficulty',
    icon: 'laurels',
    lead: 'Every battle can be played at three levels: Story, Standard and Heroic.',
    rules: difficultyRules,
  },
  {
    id: 'terrain',
    name: 'Terrain',
    icon: 'mountain-road',
    lead: 'A tile can hold several kinds of terrain at once, and all of them count.',
    rules: gridRules,
    listing: terrainTable,
  },
  {
    id: 'conditions',
    name: 'Conditions',
    icon: 'knocked-out-stars',
    lead: 'They last for their bearer’s own turns. Gaining one again renews it.',
    rules: conditionRules,
    listing: conditionTable,
  },
  {
    id: 'stacks',
    name: 'Stacks',
    icon: 'stack',
    lead: 'Some conditions pile up, and keep count of rage, wounds or arrows.',
    rules: stackRules,
  },
  {
    id: 'triggers',
    name: 'Triggers',
    icon: 'lightning-branches',
    lead: 'A card that says “when” or “after” acts by itself, and takes no turn.',
    rules: triggerRules,
  },
  {
    id: 'reactions',
    name: 'Paid reactions and options',
    icon: 'sword-clash',
    lead: 'Beads that you keep in hand can answer a blow, or add to one.',
    rules: paymentRules,
  },
  {
    id: 'large',
    name: 'Large monsters',
    icon: 'giant',
    lead: 'They fill several tiles, and it matters from which side you strike.',
    rules: largeMonsterRules,
  },
  {
    id: 'classes',
    name: 'Heroes',
    icon: 'visored-helm',
    lead: 'A hero is four attributes, a class and what they carry.',
    rules: heroRules,
    listing: classList,
  },
  {
    id: 'weapons',
    name: 'Weapons',
    icon: 'broadsword',
    lead: 'A weapon sets a hero’s plain attack and brings special actions of its own.',
    listing: weaponList,
  },
  {
    id: 'items',
    name: 'Items',
    icon: 'knapsack',
    lead: 'What is worn always counts. What is in the backpack must be used or swapped in.',
    rules: itemRules,
    listing: itemTable,
  },
  {
    id: 'bestiary',
    name: 'Bestiary',
    icon: 'horned-skull',
    lead: 'Monsters keep no secrets but the order of their beads.',
    listing: bestiary,
  },
];

export function rulebookSections({ lookup }: Selection): Section[] {
  const summary = `A boss battle for 1 to ${lookup.rules.party.max_heroes} heroes, with no dice and no game master.`;
  return rulebook(RULEBOOK, lookup, { icon: 'cartwheel', summary });
}
