import { STAT_NAMES, STATS } from '../schema';
import type {
  Action,
  ExtraStat,
  BattleContent,
  BattleMap,
  Campaign,
  Condition,
  HeroClass,
  Item,
  MonsterDefinition,
  ReadyHero,
  Rules,
  Scenario,
  Terrain,
  TerrainChange,
  Weapon,
} from '../schema';
import { ItemIndex } from '#shared/content/item-index';
import { compileMonster, type MonsterMachine } from './machine';
import { TriggerIndex } from './triggers';

/** Content, compiled once for looking things up. */
export interface ContentIndex {
  content: BattleContent;
  rules: Rules;
  actions: ItemIndex<Action>;
  conditions: ItemIndex<Condition>;
  terrain: ItemIndex<Terrain>;
  terrainChanges: ItemIndex<TerrainChange>;
  weapons: ItemIndex<Weapon>;
  items: ItemIndex<Item>;
  classes: ItemIndex<HeroClass>;
  heroes: ItemIndex<ReadyHero>;
  monsters: ItemIndex<MonsterDefinition, MonsterMachine>;
  maps: ItemIndex<BattleMap>;
  scenarios: ItemIndex<Scenario>;
  campaigns: ItemIndex<Campaign>;
  triggers: TriggerIndex;
  /** The six stats, then the content's extra ones. */
  stats: readonly ExtraStat[];
}

/** What only a campaign uses is found by its id, but is not in `all`. */
const isListed = (item: { campaign_only?: boolean }): boolean => !item.campaign_only;

const machines = new WeakMap<MonsterDefinition, { rules: Rules; machine: MonsterMachine }>();

/** Each save indexes the content again, and nearly all of its monsters are as they were. */
function machineOf(rules: Rules, monster: MonsterDefinition): MonsterMachine {
  const known = machines.get(monster);
  if (known?.rules === rules) return known.machine;
  const machine = compileMonster(rules, monster);
  machines.set(monster, { rules, machine });
  return machine;
}

export function indexContent(content: BattleContent): ContentIndex {
  const { rules } = content;
  // Content that was stored with a match of the first release has no such list.
  const extraStats = (content as Partial<BattleContent>).extra_stats ?? [];
  return {
    content,
    rules,
    actions: new ItemIndex('action', content.actions),
    conditions: new ItemIndex('condition', content.conditions),
    terrain: new ItemIndex('terrain', content.terrain),
    terrainChanges: new ItemIndex('terrain change', rules.terrain_changes),
    weapons: new ItemIndex('weapon', content.weapons, isListed),
    items: new ItemIndex('item', content.items, isListed),
    classes: new ItemIndex('class', content.classes),
    heroes: new ItemIndex('hero', content.heroes),
    monsters: new ItemIndex('monster', content.monsters, isListed, (one) => machineOf(rules, one)),
    maps: new ItemIndex('map', content.maps, isListed),
    scenarios: new ItemIndex('scenario', content.scenarios, isListed),
    campaigns: new ItemIndex('campaign', content.campaigns),
    triggers: new TriggerIndex(content),
    stats: [...STATS.map((id) => ({ id, name: STAT_NAMES[id] })), ...extraStats],
  };
}

/** Weapons and items share one range of ids, since both go in a backpack. */
export function findGear(lookup: ContentIndex, id: string | undefined): Weapon | Item | undefined {
  return lookup.weapons.find(id) ?? lookup.items.find(id);
}

export function gearName(lookup: ContentIndex, id: string): string {
  return findGear(lookup, id)?.name ?? id;
}

/** How a formula spells a stat's id: `spell-ward` is `self.spell_ward`. */
export function formulaWordOf(id: string): string {
  return id.toLowerCase().replace(/[\s-]+/g, '_');
}

export function findExtraStat({ stats }: ContentIndex, word: string): ExtraStat | undefined {
  return stats.find(({ id }) => id === word || formulaWordOf(id) === word);
}
