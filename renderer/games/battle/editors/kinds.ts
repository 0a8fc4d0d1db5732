import type { ContentKind } from '#shared/games/battle/schema';
import { looksFrom, STYLE_LOOK, type LookRow } from '#renderer/workshop/kinds';

export const KINDS = looksFrom({
  monsters: ['Monster', 'Monsters', 'ogre', 'monster', 'A bag of beads and its states'],
  maps: ['Map', 'Maps', 'treasure-map', 'neutral', 'Ground to fight on'],
  scenarios: ['Scenario', 'Scenarios', 'crossed-swords', 'monster', 'A boss, a map and a party'],
  campaigns: ['Campaign', 'Campaigns', 'path-distance', 'neutral', 'Battles, a story and a shop'],
  weapons: ['Weapon', 'Weapons', 'broadsword', 'hero', 'An attack and its special actions'],
  items: ['Item', 'Items', 'round-potion', 'hero', 'Armour, a trinket or a potion'],
  actions: ['Action', 'Actions', 'sword-clash', 'hero', 'What beads and time can buy'],
  classes: ['Class', 'Classes', 'visored-helm', 'hero', 'A calling and its actions'],
  heroes: ['Ready-made hero', 'Ready-made heroes', 'cowled', 'hero', 'For a scenario’s party'],
  conditions: ['Condition', 'Conditions', 'aura', 'neutral', 'A boon or an affliction'],
  terrain: ['Terrain', 'Terrain', 'stone-pile', 'neutral', 'What a tile does'],
  extra_stats: ['Stat', 'Stats', 'checked-shield', 'neutral', 'A number for formulas to read'],
  styles: STYLE_LOOK,
  rules: ['Rules', 'Rules', 'rule-book', 'neutral', 'The numbers that every fight shares'],
} satisfies Record<ContentKind | 'rules', LookRow>);
