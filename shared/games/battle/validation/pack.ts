import type { BattleContent, BattleMap, ContentKind, Pack, Rules, Scenario } from '../schema';
import { formulaWordOf, indexContent, type ContentIndex } from '../content/content-index';
import { Diagnostics, type Diagnostic } from '#shared/content/diagnostics';
import { ItemIndex } from '#shared/content/item-index';
import { inspectAbilities, inspectNames } from './abilities';
import { formulaProperties } from './formulas';
import { inspectCampaign } from './campaign';
import { inspectEffects, inspectUsage } from './effects';
import { inspectGoal } from './goal';
import { inspectFooting, inspectLayout, inspectStandingPlace } from './map';
import { inspectMonster } from './monster';
import {
  warnOfCrowd,
  warnOfCutOffGoal,
  warnOfEndlessBounce,
  warnOfStuckMonsters,
} from './playable';
import { inspectBuild } from './setup';

/** Each file of a pack is checked against the same content. */
const lookups = new WeakMap<BattleContent, ContentIndex>();

/** What a schema cannot see: references and sense. `content` has the pack merged in. */
export function inspectPack(pack: Pack, content: BattleContent): Diagnostic[] {
  const lookup = lookups.get(content) ?? indexContent(content);
  lookups.set(content, lookup);
  const diagnostics = new Diagnostics();
  const styles = new ItemIndex('card style', content.styles);
  const each = <Kind extends ContentKind>(
    kind: Kind,
    inspect: (item: Pack[Kind][number], here: Diagnostics) => void,
  ): void =>
    pack[kind].forEach((item, index) => {
      const here = diagnostics.at(kind, index).about(item.name);
      inspect(item, here);
      if ('card_style' in item && item.card_style)
        here.at('card_style').refers(styles, item.card_style);
      if (kind !== 'maps' && kind !== 'campaigns') inspectNames(lookup, item, here);
    });

  if (pack.rules) inspectRules(lookup, pack.rules, diagnostics.at('rules'));
  each('actions', (action, here) => {
    inspectUsage(lookup, action, here);
    inspectAbilities(lookup, action, 'hero', here);
  });
  each('conditions', (condition, here) => inspectAbilities(lookup, condition, 'anyone', here));
  each('extra_stats', ({ id }, here) => {
    const word = formulaWordOf(id);
    const uses = [...formulaProperties(lookup), 'takes'].filter((other) => other === word);
    if (uses.length > 1)
      here.at('id').error(`\`${id}\` has a meaning already; give this stat another id`);
  });
  each('terrain', ({ variants }, here) =>
    variants.forEach(({ effects }, index) =>
      inspectEffects(lookup, effects, here.at('variants', index, 'effects')),
    ),
  );
  each('weapons', (weapon, here) => {
    inspectAbilities(lookup, weapon, 'hero', here);
    here.at('actions').refersToEach(lookup.actions, weapon.actions);
    here.at('attack', 'applies').refersToEach(lookup.conditions, weapon.attack.applies);
    if (lookup.items.find(weapon.id))
      here.at('id').error(`an item has the id \`${weapon.id}\` too`);
  });
  each('items', (item, here) => {
    inspectUsage(lookup, item, here);
    inspectAbilities(lookup, item, 'hero', here);
    here.at('actions').refersToEach(lookup.actions, item.actions ?? []);
    if (item.kind === 'consumable' && item.triggers?.length) {
      here.at('triggers').warning('only an item that is worn uses its triggers');
    }
    if (lookup.weapons.find(item.id)) here.at('id').error(`a weapon has the id \`${item.id}\` too`);
    if (item.kind !== 'consumable' && item.effects.length > 0) {
      here.at('effects').warning('only a consumable uses its effects');
    }
  });
  each('classes', (heroClass, here) => {
    const { actions, specialisations = [], advanced = [] } = heroClass;
    inspectAbilities(lookup, heroClass, 'hero', here);
    here.at('actions').refersToEach(lookup.actions, actions);
    here.at('advanced').refersToEach(lookup.actions, advanced);
    specialisations.forEach((one, index) => {
      here.at('specialisations', index, 'actions').refersToEach(lookup.actions, one.actions);
      inspectAbilities(lookup, one, 'hero', here.at('specialisations', index));
    });
  });
  each('heroes', (hero, here) => inspectBuild(lookup, hero, here));
  each('monsters', (monster, here) => inspectMonster(lookup, monster, here));
  each('maps', (map, here) => inspectMap(lookup, map, here));
  each('scenarios', (scenario, here) => inspectScenario(lookup, scenario, here));
  each('campaigns', (campaign, here) => inspectCampaign(lookup, campaign, here));
  return diagnostics.all;
}

function inspectRules(lookup: ContentIndex, rules: Rules, diagnostics: Diagnostics): void {
  diagnostics.at('quick_battle').refers(lookup.scenarios, rules.quick_battle);
  diagnostics
    .at('reactions', 'brace_condition')
    .refers(lookup.conditions, rules.reactions.brace_condition);
  diagnostics.at('unarmed', 'applies').refersToEach(lookup.conditions, rules.unarmed.applies);
  inspectNames(lookup, rules.unarmed, diagnostics.at('unarmed'));
  for (const [level, change] of Object.entries(rules.difficulty ?? {})) {
    const here = diagnostics.at('difficulty', level, 'boss');
    inspectAbilities(lookup, change?.boss ?? {}, 'monster', here);
    inspectNames(lookup, change?.boss, here);
  }
  rules.terrain_changes.forEach((change, index) => {
    for (const key of ['add', 'remove'] as const) {
      diagnostics.at('terrain_changes', index, key).refersToEach(lookup.terrain, change[key]);
    }
  });
}

function inspectMap(lookup: ContentIndex, map: BattleMap, diagnostics: Diagnostics): void {
  const field = inspectLayout(lookup, map, diagnostics);
  if (!field) return;
  warnOfEndlessBounce(field, diagnostics);
  for (const key of ['hero_spawns', 'monster_spawns'] as const) {
    map[key].forEach((at, index) => inspectStandingPlace(field, at, diagnostics.at(key, index)));
  }
  map.treasure?.forEach(({ at, gold, item }, index) => {
    const here = diagnostics.at('treasure', index);
    inspectStandingPlace(field, at, here.at('at'));
    if (item === undefined && gold === undefined) here.error('treasure needs `gold` or an `item`');
    if (item !== undefined && !lookup.weapons.find(item))
      here.at('item').refers(lookup.items, item);
  });
}

function inspectScenario(lookup: ContentIndex, scenario: Scenario, diagnostics: Diagnostics): void {
  const map =
    diagnostics.at('map').refers(lookup.maps, scenario.map) && lookup.maps.get(scenario.map);
  // A faulty map is reported where it is defined.
  const field = map && inspectLayout(lookup, map, new Diagnostics());
  const inspectPlacements = (placements: Scenario['monsters'], here: Diagnostics): void =>
    placements.forEach(({ monster, at }, index) => {
      here.at(index, 'monster').refers(lookup.monsters, monster);
      const size = lookup.monsters.find(monster)?.definition.size;
      if (at && field) inspectFooting(field, { at, size }, here.at(index, 'at'));
    });
  inspectPlacements(scenario.monsters, diagnostics.at('monsters'));
  inspectGoal(scenario.goal, field || null, diagnostics.at('goal'));
  for (const [level, change] of Object.entries(scenario.difficulty ?? {})) {
    const here = diagnostics.at('difficulty', level);
    inspectPlacements(change?.monsters ?? [], here.at('monsters'));
    if (change?.goal) inspectGoal(change.goal, field || null, here.at('goal'));
  }
  if (map && field) warnOfCutOffGoal(scenario, map, field, diagnostics);
  if (map && field) warnOfStuckMonsters(scenario, map, field, diagnostics);
  if (lookup.monsters.find(scenario.monsters[0]?.monster)?.definition.side === 'heroes') {
    diagnostics
      .at('monsters', 0)
      .error("the first monster is the boss, so it cannot be on the heroes' side");
  }
  warnOfCrowd(lookup, scenario, diagnostics);
  diagnostics.at('party').refersToEach(lookup.heroes, scenario.party);
  scenario.party_sizes.forEach(({ heroes, monsters, boss_conditions }, index) => {
    const here = diagnostics.at('party_sizes', index);
    here.at('boss_conditions').refersToEach(lookup.conditions, boss_conditions);
    inspectPlacements(monsters, here.at('monsters'));
    if (scenario.party_sizes.findIndex((other) => other.heroes === heroes) < index) {
      here.at('heroes').error(`a party of ${heroes} is given twice`);
    }
  });
}
