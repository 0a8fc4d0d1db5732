import type { Component } from 'svelte';
import type { ContentIndex } from '#shared/games/battle';
import ActionsChapter from './ActionsChapter.svelte';
import Bestiary from './Bestiary.svelte';
import ConditionsChapter from './ConditionsChapter.svelte';
import HeroesChapter from './HeroesChapter.svelte';
import ItemsChapter from './ItemsChapter.svelte';
import TerrainChapter from './TerrainChapter.svelte';
import WeaponsChapter from './WeaponsChapter.svelte';

/** By chapter: the content as cards, where the printed rulebook has tables. */
export const GALLERIES: Partial<Record<string, Component<{ lookup: ContentIndex }>>> = {
  actions: ActionsChapter,
  terrain: TerrainChapter,
  conditions: ConditionsChapter,
  classes: HeroesChapter,
  weapons: WeaponsChapter,
  items: ItemsChapter,
  bestiary: Bestiary,
};
