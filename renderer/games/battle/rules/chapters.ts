import ActionsChapter from './ActionsChapter.svelte';
import AttacksChapter from './AttacksChapter.svelte';
import BeadsChapter from './BeadsChapter.svelte';
import Bestiary from './Bestiary.svelte';
import ConditionsChapter from './ConditionsChapter.svelte';
import HeroesChapter from './HeroesChapter.svelte';
import ItemsChapter from './ItemsChapter.svelte';
import Primer from './Primer.svelte';
import TerrainChapter from './TerrainChapter.svelte';
import WeaponsChapter from './WeaponsChapter.svelte';
import WheelChapter from './WheelChapter.svelte';

export const CHAPTERS = [
  {
    id: 'primer',
    name: 'How to play',
    icon: 'open-book',
    lead: 'A few frail heroes face one great monster. They win by knowing what it will do, and when.',
    Page: Primer,
  },
  {
    id: 'wheel',
    name: 'The wheel',
    icon: 'cartwheel',
    lead: 'There are no rounds. Every action costs time, and the wheel keeps count.',
    Page: WheelChapter,
  },
  {
    id: 'bag',
    name: 'Bags and beads',
    icon: 'swap-bag',
    lead: 'Beads decide what a monster does, and pay for the best that a hero can do.',
    Page: BeadsChapter,
  },
  {
    id: 'attacks',
    name: 'Attacks',
    icon: 'crossed-swords',
    lead: 'There are no dice. Two comparisons settle a blow, so you know the result before you strike.',
    Page: AttacksChapter,
  },
  {
    id: 'actions',
    name: 'Actions',
    icon: 'sprint',
    lead: 'A turn is one action. These are open to every hero; weapons and classes add their own.',
    Page: ActionsChapter,
  },
  {
    id: 'terrain',
    name: 'Terrain',
    icon: 'mountain-road',
    lead: 'A tile can hold several kinds of terrain at once, and all of them count.',
    Page: TerrainChapter,
  },
  {
    id: 'conditions',
    name: 'Conditions',
    icon: 'knocked-out-stars',
    lead: 'They last for their bearer’s own turns. Gaining one again renews it; it never stacks.',
    Page: ConditionsChapter,
  },
  {
    id: 'classes',
    name: 'Heroes',
    icon: 'visored-helm',
    lead: 'A hero is four attributes, a class and what they carry.',
    Page: HeroesChapter,
  },
  {
    id: 'weapons',
    name: 'Weapons',
    icon: 'broadsword',
    lead: 'A weapon sets a hero’s plain attack and brings special actions of its own.',
    Page: WeaponsChapter,
  },
  {
    id: 'items',
    name: 'Items',
    icon: 'knapsack',
    lead: 'What is worn always counts. What is in the backpack must be used or swapped in.',
    Page: ItemsChapter,
  },
  {
    id: 'bestiary',
    name: 'Bestiary',
    icon: 'horned-skull',
    lead: 'Monsters keep no secrets but the order of their beads.',
    Page: Bestiary,
  },
] as const;
