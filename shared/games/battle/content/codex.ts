import type {
  Action,
  BattleContent,
  BattleMap,
  Campaign,
  Condition,
  HeroClass,
  Item,
  ReadyHero,
  Rules,
  Scenario,
  Terrain,
  TerrainChange,
  Weapon,
} from '../schema';
import { Catalog } from '../../../kernel';
import { compileMonster, type MonsterMachine } from './machine';

/** Content, compiled once for looking things up. */
export interface Codex {
  content: BattleContent;
  rules: Rules;
  actions: Catalog<Action>;
  conditions: Catalog<Condition>;
  terrain: Catalog<Terrain>;
  terrainChanges: Catalog<TerrainChange>;
  weapons: Catalog<Weapon>;
  items: Catalog<Item>;
  classes: Catalog<HeroClass>;
  heroes: Catalog<ReadyHero>;
  monsters: Catalog<MonsterMachine>;
  maps: Catalog<BattleMap>;
  scenarios: Catalog<Scenario>;
  campaigns: Catalog<Campaign>;
}

export function compileCodex(content: BattleContent): Codex {
  const { rules } = content;
  const monsters = content.monsters.map((monster) => ({
    ...compileMonster(rules, monster),
    campaign_only: monster.campaign_only,
  }));
  return {
    content,
    rules,
    actions: new Catalog('action', content.actions),
    conditions: new Catalog('condition', content.conditions),
    terrain: new Catalog('terrain', content.terrain),
    terrainChanges: new Catalog('terrain change', rules.terrain_changes),
    weapons: new Catalog('weapon', content.weapons),
    items: new Catalog('item', content.items),
    classes: new Catalog('class', content.classes),
    heroes: new Catalog('hero', content.heroes),
    monsters: new Catalog('monster', monsters),
    maps: new Catalog('map', content.maps),
    scenarios: new Catalog('scenario', content.scenarios),
    campaigns: new Catalog('campaign', content.campaigns),
  };
}

/** Weapons and items share one range of ids, since both go in a backpack. */
export function findGear(codex: Codex, id: string | undefined): Weapon | Item | undefined {
  return codex.weapons.find(id) ?? codex.items.find(id);
}

export function gearName(codex: Codex, id: string): string {
  return findGear(codex, id)?.name ?? id;
}
