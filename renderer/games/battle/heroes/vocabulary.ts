import type { Codex } from '../../../../shared/games/battle';
import type { Attribute, Item, Slot, Stat, Weapon } from '../../../../shared/games/battle/schema';

interface Named {
  name: string;
  icon: string;
}

export const ATTRIBUTE_WORDS: Record<Attribute, Named> = {
  str: { name: 'Strength', icon: 'biceps' },
  dex: { name: 'Dexterity', icon: 'feather' },
  mnd: { name: 'Mind', icon: 'third-eye' },
  spr: { name: 'Spirit', icon: 'candle-light' },
};

export const STAT_NAMES: Record<Stat, string> = {
  armor: 'Armor',
  guard: 'Guard',
  evasion: 'Evasion',
  speed: 'Speed',
  power: 'Power',
  agility: 'Agility',
};

export const FAMILY_NAMES: Record<Weapon['family'], string> = {
  light: 'Light melee',
  heavy: 'Heavy melee',
  defensive: 'Defensive',
  ranged: 'Ranged',
  magical: 'Magical',
};

export const SLOT_NAMES: Record<Slot, string> = {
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

export function gearById(codex: Codex, id: string): Weapon | Item | undefined {
  return codex.weapons.find(id) ?? codex.items.find(id);
}
