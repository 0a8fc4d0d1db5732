import { ATTRIBUTE_NAMES } from '#shared/games/battle';
import type { Attribute, Item, Slot, Weapon } from '#shared/games/battle/schema';

interface Named {
  name: string;
  icon: string;
}

export const ATTRIBUTE_WORDS: Record<Attribute, Named> = {
  str: { name: ATTRIBUTE_NAMES.str, icon: 'mailed-fist' },
  dex: { name: ATTRIBUTE_NAMES.dex, icon: 'feather' },
  mnd: { name: ATTRIBUTE_NAMES.mnd, icon: 'third-eye' },
  spr: { name: ATTRIBUTE_NAMES.spr, icon: 'candle-light' },
};

export const FAMILY_NAMES: Record<Weapon['family'], string> = {
  light: 'Light melee',
  heavy: 'Heavy melee',
  defensive: 'Defensive',
  ranged: 'Ranged',
  magical: 'Magical',
};

export const SLOT_TITLES: Record<Slot, string> = {
  weapon: 'Main hand',
  off_hand: 'Off hand',
  shield: 'Shield',
  armor: 'Armor',
  accessory: 'Accessory',
};

export const ITEM_KIND_NAMES: Record<Item['kind'], string> = {
  armor: 'Armor',
  shield: 'Shields',
  accessory: 'Accessories',
  consumable: 'Consumables',
};

export const PORTRAITS = [
  'visored-helm',
  'barbute',
  'black-knight-helm',
  'spartan-helmet',
  'woman-elf-face',
  'dwarf-face',
  'wizard-face',
  'witch-face',
  'monk-face',
  'nun-face',
  'cowled',
  'hooded-assassin',
  'cloak-dagger',
  'robin-hood-hat',
  'viking-head',
  'barbarian',
  'swordwoman',
  'bowman',
  'warlock-hood',
  'orc-head',
  'goblin-head',
  'fox-head',
  'wolf-head',
  'barn-owl',
];
