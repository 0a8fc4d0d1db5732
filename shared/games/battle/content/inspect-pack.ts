import type { BattleContent, BattleMap, ContentKind, Pack, Rules, Scenario } from '../schema';
import { compileCodex, type Codex } from './codex';
import { Findings, type Finding } from '../../../kernel';
import { inspectCampaign } from './inspect-campaign';
import { inspectEffects, inspectUsage } from './inspect-effects';
import { inspectGoal } from './inspect-goal';
import { inspectLayout, inspectStandingPlace } from './inspect-map';
import { inspectMonster } from './inspect-monster';
import { warnOfCrowd, warnOfCutOffGoal, warnOfEndlessBounce } from './inspect-playable';
import { inspectBuild } from './inspect-setup';

/** What a schema cannot see: references and sense. `content` has the pack merged in. */
export function inspectPack(pack: Pack, content: BattleContent): Finding[] {
  const codex = compileCodex(content);
  const findings = new Findings();
  const each = <Kind extends ContentKind>(
    kind: Kind,
    inspect: (item: Pack[Kind][number], here: Findings) => void,
  ): void =>
    pack[kind].forEach((item, index) => inspect(item, findings.at(kind, index).about(item.name)));

  if (pack.rules) inspectRules(codex, pack.rules, findings.at('rules'));
  each('actions', (action, here) => inspectUsage(codex, action, here));
  each('terrain', ({ variants }, here) =>
    variants.forEach(({ effects }, index) =>
      inspectEffects(codex, effects, here.at('variants', index, 'effects')),
    ),
  );
  each('weapons', (weapon, here) => {
    here.at('actions').refersToEach(codex.actions, weapon.actions);
    here.at('attack', 'applies').refersToEach(codex.conditions, weapon.attack.applies);
    if (codex.items.find(weapon.id)) here.at('id').error(`an item has the id \`${weapon.id}\` too`);
  });
  each('items', (item, here) => {
    inspectUsage(codex, item, here);
    if (codex.weapons.find(item.id)) here.at('id').error(`a weapon has the id \`${item.id}\` too`);
    if (item.kind !== 'consumable' && item.effects.length > 0) {
      here.at('effects').warning('only a consumable uses its effects');
    }
  });
  each('classes', ({ actions, specialisations = [], advanced = [] }, here) => {
    here.at('actions').refersToEach(codex.actions, actions);
    here.at('advanced').refersToEach(codex.actions, advanced);
    specialisations.forEach((one, index) =>
      here.at('specialisations', index, 'actions').refersToEach(codex.actions, one.actions),
    );
  });
  each('heroes', (hero, here) => inspectBuild(codex, hero, here));
  each('monsters', (monster, here) => inspectMonster(codex, monster, here));
  each('maps', (map, here) => inspectMap(codex, map, here));
  each('scenarios', (scenario, here) => inspectScenario(codex, scenario, here));
  each('campaigns', (campaign, here) => inspectCampaign(codex, campaign, here));
  return findings.all;
}

function inspectRules(codex: Codex, rules: Rules, findings: Findings): void {
  findings.at('quick_battle').refers(codex.scenarios, rules.quick_battle);
  findings
    .at('reactions', 'brace_condition')
    .refers(codex.conditions, rules.reactions.brace_condition);
  findings.at('unarmed', 'applies').refersToEach(codex.conditions, rules.unarmed.applies);
  rules.terrain_changes.forEach((change, index) => {
    for (const key of ['add', 'remove'] as const) {
      findings.at('terrain_changes', index, key).refersToEach(codex.terrain, change[key]);
    }
  });
}

function inspectMap(codex: Codex, map: BattleMap, findings: Findings): void {
  const field = inspectLayout(codex, map, findings);
  if (!field) return;
  warnOfEndlessBounce(field, findings);
  for (const key of ['hero_spawns', 'monster_spawns'] as const) {
    map[key].forEach((at, index) => inspectStandingPlace(field, at, findings.at(key, index)));
  }
  map.treasure?.forEach(({ at, gold, item }, index) => {
    const here = findings.at('treasure', index);
    inspectStandingPlace(field, at, here.at('at'));
    if (item === undefined && gold === undefined) here.error('treasure needs `gold` or an `item`');
    if (item !== undefined && !codex.weapons.find(item)) here.at('item').refers(codex.items, item);
  });
}

function inspectScenario(codex: Codex, scenario: Scenario, findings: Findings): void {
  const map = findings.at('map').refers(codex.maps, scenario.map) && codex.maps.get(scenario.map);
  // A faulty map is reported where it is defined.
  const field = map && inspectLayout(codex, map, new Findings());
  const inspectPlacements = (placements: Scenario['monsters'], here: Findings): void =>
    placements.forEach(({ monster, at }, index) => {
      here.at(index, 'monster').refers(codex.monsters, monster);
      if (at && field) inspectStandingPlace(field, at, here.at(index, 'at'));
    });
  inspectPlacements(scenario.monsters, findings.at('monsters'));
  inspectGoal(scenario.goal, field || null, findings.at('goal'));
  if (map && field) warnOfCutOffGoal(scenario, map, field, findings);
  warnOfCrowd(codex, scenario, findings);
  findings.at('party').refersToEach(codex.heroes, scenario.party);
  scenario.party_sizes.forEach(({ heroes, monsters, boss_conditions }, index) => {
    const here = findings.at('party_sizes', index);
    here.at('boss_conditions').refersToEach(codex.conditions, boss_conditions);
    inspectPlacements(monsters, here.at('monsters'));
    if (scenario.party_sizes.findIndex((other) => other.heroes === heroes) < index) {
      here.at('heroes').error(`a party of ${heroes} is given twice`);
    }
  });
}
