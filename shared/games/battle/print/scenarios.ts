import {
  BENEFIT_NAMES,
  describeGoal,
  describeObjective,
  describePartySize,
  describeTreasure,
  gearName,
  levelsOf,
  planScenario,
  type BattleSetup,
  type Campaign,
  type CampaignBattle,
  type ContentIndex,
  type Scenario,
  type Treasure,
} from '..';
import { priceOf, treasureOf } from '../campaign';
import { listed, sentences } from '#shared/kernel';
import { fields, figure, heading, point, prose, table } from '#shared/print/blocks';
import type { Block, Chapter, Section } from '#shared/print/model';
import { COLOURS, tileName } from './looks';
import { levelPoints } from './rulebook/difficulty';
import { setupSketch } from './schematic';
import type { Selection } from './selection';

export function goalPoint(lookup: ContentIndex, { goal, monsters }: BattleSetup): Block {
  const aim = sentences(
    describeGoal(lookup, goal, lookup.monsters.get(monsters[0]?.monster ?? '').name),
    goal.tile && `It is ${tileName(goal.tile)}.`,
    goal.ward && `${goal.ward.name} has ${goal.ward.hp} HP and stays on ${tileName(goal.ward.at)}.`,
  );
  return point('Goal.', aim);
}

/** The map with everyone in place for the intended party, and what changes for others. */
function setUp(lookup: ContentIndex, scenario: Scenario, treasure: Treasure[] = []): Block[] {
  const { id, party, intended_heroes, advice } = scenario;
  const map = lookup.maps.get(scenario.map);
  const nameOf = (monster: string): string => lookup.monsters.get(monster).name;
  const setup = planScenario(lookup, id);
  const sketch = setupSketch(lookup, setup, treasure);
  const facts = [
    goalPoint(lookup, setup),
    point('Map.', `${map.name}.`),
    point(
      'Party.',
      `Meant for ${intended_heroes}. Ready-made, in order: ${listed(party.map((hero) => lookup.heroes.get(hero).name))}.`,
    ),
    ...treasure.map((one) =>
      point('Treasure.', `${describeTreasure(lookup, one)} on ${tileName(one.at)}.`),
    ),
    ...(advice ? [point('Advice.', advice)] : []),
  ];
  const rows = Array.from({ length: lookup.rules.party.max_heroes }, (_, index) => {
    const plan = planScenario(lookup, id, index + 1);
    const cast = plan.monsters.map(
      ({ monster, at, max_hp }) => `${nameOf(monster)}, ${max_hp} HP, on ${tileName(at)}.`,
    );
    const changes = describePartySize(lookup, id, index + 1).filter(
      (line) => !/ HP instead of |^It is joined by/.test(line),
    );
    return [
      `${index + 1}`,
      plan.heroes.map(({ at }) => tileName(at)).join(', '),
      [...cast, ...changes].join(' '),
    ];
  });
  return [
    ...(sketch ? [{ type: 'columns' as const, columns: [[figure(sketch)], facts] }] : facts),
    table({ Heroes: 0, 'Start on': 1, 'They face': 4.5 }, rows),
    ...levelPoints(lookup, scenario),
  ];
}

export function bannerOf(
  lookup: ContentIndex,
  scenario: Scenario,
  name: string,
  kicker: string,
): Block {
  const icon = scenario.icon ?? lookup.monsters.get(scenario.monsters[0]?.monster ?? '').icon;
  return { type: 'banner', name, kicker, icon, text: scenario.description, colour: COLOURS.boss };
}

function scenarioBlocks(lookup: ContentIndex, scenario: Scenario): Block {
  const kicker = scenario.tutorial ? 'A first battle' : 'Scenario';
  return {
    type: 'together',
    blocks: [bannerOf(lookup, scenario, scenario.name, kicker), ...setUp(lookup, scenario)],
  };
}

export function scenarioSheets({ lookup, chosen, whole }: Selection): Section[] {
  const scenarios = chosen.scenarios.filter((one) => !whole || !one.campaign_only);
  const blocks = scenarios.map((scenario) => scenarioBlocks(lookup, scenario));
  return blocks.length > 0 ? [{ type: 'sheet', name: 'Scenarios', blocks }] : [];
}

function battleBlocks(lookup: ContentIndex, battle: CampaignBattle, number: number): Block[] {
  const scenario = lookup.scenarios.get(battle.scenario);
  const { name = scenario.name, linked, xp, gold, loot, objectives } = battle;
  const spoils = sentences(
    xp && `${xp} XP for each hero`,
    gold && `${gold} gold`,
    ...loot.map((id) => gearName(lookup, id)),
  );
  const opening = [
    bannerOf(lookup, scenario, name, `Battle ${number}${linked ? ' · no rest before it' : ''}`),
    ...prose(battle.briefing),
    ...setUp(lookup, scenario, treasureOf(lookup, battle)),
  ];
  const victory = [
    ...prose(battle.aftermath),
    ...(spoils.length > 0 ? [point('Reward.', `${listed(spoils)}.`)] : []),
  ];
  return [
    { type: 'together', blocks: opening },
    ...objectives.map((one) =>
      point('Optional.', `${describeObjective(one, scenario.goal)}, for ${one.gold} gold.`),
    ),
    ...(victory.length > 0
      ? [{ type: 'aside' as const, title: 'After a victory', blocks: victory }]
      : []),
  ];
}

function betweenBattles(lookup: ContentIndex, { starting_gold, press_on_gold }: Campaign): Chapter {
  const { attributes, progression } = lookup.rules;
  const levels = levelsOf(lookup).map(({ level, xp, grants }) => [
    `${level}`,
    `${xp}`,
    BENEFIT_NAMES[grants],
  ]);
  const blocks = [
    point(
      'Setting out.',
      `Make a party by the rulebook. It shares one purse, which begins with ${starting_gold} gold.`,
    ),
    point(
      'What carries over.',
      'Wounds, afflictions, gear, gold and XP. Beads and boons do not. After a victory a fallen hero gets up with 1 HP.',
    ),
    point(
      'Rest.',
      `Between battles the party may rest, free, to lose all wounds and afflictions, unless the next battle forbids it. If it could rest, someone is hurt or afflicted, and it presses on instead, the next victory pays ${press_on_gold} more gold.`,
    ),
    point(
      'The shop.',
      `Each chapter adds to what is on sale. Gear sells for ${progression?.sale_percent ?? 0}% of its price, rounded down.`,
    ),
    point(
      'Treasure.',
      'A hero takes it by entering its tile. The party keeps it only with a victory.',
    ),
    point('Defeat.', 'Go back to how things stood before the battle, and try again.'),
    point(
      'Levels.',
      `No attribute rises above ${attributes.max}. The rulebook lists each class’s specialisations and advanced abilities.`,
    ),
    ...(levels.length > 0 ? [table({ Level: 1, XP: 1, Brings: 4 }, levels)] : []),
    heading('The party’s record'),
    fields(['Heroes', ''], ['Battles won', ''], ['XP', ''], ['Gold', ''], ['Spare gear', '']),
  ];
  return {
    name: 'Between battles',
    icon: 'campfire',
    lead: 'One party, from the first battle to the last.',
    blocks,
  };
}

function bookletOf(lookup: ContentIndex, campaign: Campaign): Section {
  const battles = campaign.chapters.flatMap((chapter) => chapter.battles);
  const chapters = campaign.chapters.map(
    ({ name, description, shop, battles: own }, index): Chapter => {
      const wares = shop.map((id) => `${gearName(lookup, id)} (${priceOf(lookup, id)} gold)`);
      const blocks = [
        ...prose(description),
        ...(wares.length > 0 ? [point('Now on sale.', `${listed(wares)}.`)] : []),
        ...own.flatMap((battle) => battleBlocks(lookup, battle, battles.indexOf(battle) + 1)),
      ];
      return { name, icon: 'scroll-unfurled', lead: `Chapter ${index + 1}`, blocks };
    },
  );
  const epilogue = {
    name: 'Epilogue',
    icon: 'laurels',
    lead: 'Read this when the last battle is won.',
    blocks: prose(campaign.epilogue),
  };
  return {
    type: 'book',
    name: campaign.name,
    subtitle: campaign.description,
    icon: campaign.icon ?? 'treasure-map',
    chapters: [
      betweenBattles(lookup, campaign),
      ...chapters,
      ...(campaign.epilogue ? [epilogue] : []),
    ],
  };
}

export function booklets({ lookup, chosen }: Selection): Section[] {
  return chosen.campaigns.map((campaign) => bookletOf(lookup, campaign));
}
