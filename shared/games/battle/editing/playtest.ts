import {
  checkGear,
  contentAt,
  indexContent,
  type Difficulty,
  planScenario,
  type BattleContent,
  type BattleMap,
  type BattleSetup,
  type ContentIndex,
  type ContentKind,
  type Gear,
  type ReadyHero,
  type Scenario,
} from '..';
import { withValueAt } from '#shared/content/editing/data';
import { freeId, needsOf } from '#shared/content/editing/links';
import { itemIn, itemsOf, withItems, type Item } from '#shared/content/editing/model';
import { lineageOf, withVariant } from '../content/ancestors';
import { battleModel } from './model';

export interface PlaytestChoices {
  /** Supplies whatever the item does not: a boss, a map, a party. */
  scenario?: string;
  heroes?: number;
  difficulty?: Difficulty;
}

/** A fight in which an item really takes part. */
export interface Playtest {
  /** The item and the items generated to put it in play, to lay over the current content. */
  items: Item[];
  content: BattleContent;
  /** The id of the scenario in `content`. */
  scenario: string;
  setup: BattleSetup;
  /** How the item is in play, as a sentence. */
  note: string;
}

/** The scenario that has most to do with the item. A tutorial is won with anything, so it comes last. */
function scenarioFor(lookup: ContentIndex, { kind, value }: Item): string {
  if (kind === 'scenarios') return value.id;
  if (kind === 'campaigns') return lookup.campaigns.get(value.id).chapters[0]!.battles[0]!.scenario;
  const all = itemsOf(battleModel, lookup.content);
  const scenarios = lookup.scenarios.all.toSorted(
    (a, b) => Number(a.tutorial) - Number(b.tutorial),
  );
  const line = kind === 'monsters' ? lineageOf(lookup.content, value.id) : [value.id];
  const [home] = line.flatMap(
    (wanted) =>
      scenarios.find(({ id }) =>
        needsOf(battleModel, all, [{ kind: 'scenarios', id }]).some(
          (need) => need.kind === kind && need.value.id === wanted,
        ),
      ) ?? [],
  );
  // A new boss or map is best judged against the plainest of fights.
  const isStage = kind === 'monsters' || kind === 'maps';
  return (home ?? (isStage ? undefined : scenarios[0]))?.id ?? lookup.rules.quick_battle;
}

/** Puts the thing in its slot, and empties the hands that it needs. */
function equipped(lookup: ContentIndex, gear: Gear, slot: keyof Gear, id: string): Gear {
  const worn = { ...gear, [slot]: slot === 'backpack' ? [id] : id };
  const { off_hand, shield, ...handsFree } = worn;
  const weapon = lookup.weapons.all.find(({ hands }) => hands === 1)?.id;
  const tries = [worn, { ...handsFree, shield }, { ...handsFree, shield, weapon }];
  const fitting = slot === 'shield' ? tries : [...tries.slice(0, 2), handsFree];
  return fitting.find((each) => !checkGear(lookup, each)) ?? handsFree;
}

/** Scatters the terrain over the open ground between the two sides. */
function withTerrainScattered(map: BattleMap, terrain: string): BattleMap {
  const symbol = [...'*%&$@?!+='].find((free) => !Object.hasOwn(map.legend, free)) ?? '¤';
  const spawns = new Set([...map.hero_spawns, ...map.monster_spawns].map(String));
  const rows = map.rows.map((row, y) =>
    [...row]
      .map((tile, x) => {
        const isChosen = (x + 2 * y) % 5 === 0 && tile === '.' && !spawns.has(`${x},${y}`);
        return isChosen ? symbol : tile;
      })
      .join(''),
  );
  return { ...map, rows, legend: { ...map.legend, [symbol]: [terrain] } };
}

type Staging = { note: string; scenario?: Partial<Scenario>; props?: Item[] };

function stage(lookup: ContentIndex, basis: Scenario, { kind, value }: Item): Staging {
  const { id, name } = value;
  const lead = lookup.heroes.get(basis.party[0] ?? '');
  const spareId = (list: ContentKind): string =>
    freeId('playtest', (wanted) => itemIn(lookup.content, list, wanted) !== undefined);
  const prop = <Value extends Item['value']>(list: ContentKind, of: Value): Item => {
    return { kind: list, value: { ...of, id: spareId(list) } };
  };
  const withLead = (note: string, change: Partial<ReadyHero>, ...props: Item[]): Staging => ({
    note: `${lead.name} ${note}.`,
    scenario: { party: [spareId('heroes'), ...basis.party.slice(1)] },
    props: [prop('heroes', { ...lead, ...change }), ...props],
  });
  const unplaced = (list: Scenario['monsters']): Scenario['monsters'] =>
    list.map(({ monster }) => ({ monster }));
  const onMap = (map: string): Partial<Scenario> => ({
    map,
    monsters: unplaced(basis.monsters),
    party_sizes: basis.party_sizes.map((size) => ({ ...size, monsters: unplaced(size.monsters) })),
  });

  switch (kind as ContentKind | 'rules') {
    case 'rules':
      return { note: 'Fought under these rules.' };
    case 'scenarios':
      return { note: 'With its own map, monsters and party.' };
    case 'extra_stats':
      return { note: `${name} is shown beside the other stats.` };
    case 'styles':
      return { note: 'A card style changes no fight.' };
    case 'campaigns':
      return { note: `Its first battle, ${basis.name}.` };
    case 'maps':
      return { note: `Fought on ${name}.`, scenario: basis.map === id ? {} : onMap(id) };
    case 'monsters': {
      const isSized = basis.party_sizes.some(({ boss_hp }) => boss_hp !== undefined);
      if (basis.monsters.some(({ monster }) => monster === id)) {
        return {
          note: `${name} in its own scenario${isSized ? ', which sets the boss’s HP for some party sizes' : ''}.`,
        };
      }
      const boss = lookup.monsters.get(basis.monsters[0]?.monster ?? '');
      if (lineageOf(lookup.content, id).includes(boss.id)) {
        return {
          note: `This variant takes its parent’s place in ${basis.name}${isSized ? ', whose HP for each party size changes in proportion' : ''}.`,
          scenario: withVariant(lookup, basis, id),
        };
      }
      const isMinion = lookup.monsters.get(id).definition.minion !== undefined;
      return isMinion
        ? {
            note: `${name} joins the boss.`,
            scenario: { monsters: [...basis.monsters, { monster: id }] },
          }
        : {
            note: `${name} is the boss.`,
            scenario: {
              name,
              description: '',
              advice: '',
              monsters: [{ monster: id }],
              party_sizes: [],
              scales_with_party: undefined,
            },
          };
    }
    case 'heroes': {
      const party = [id, ...basis.party.filter((other) => other !== id)];
      return { note: `${name} leads the party.`, scenario: { party } };
    }
    case 'weapons':
      return withLead(`wields ${name}`, { gear: equipped(lookup, lead.gear, 'weapon', id) });
    case 'items': {
      const use = lookup.items.get(id).kind;
      const gear = equipped(lookup, lead.gear, use === 'consumable' ? 'backpack' : use, id);
      return withLead(`carries ${name}`, { gear });
    }
    case 'classes':
      return withLead(`is of the class ${name}`, { class: id });
    case 'actions': {
      if (lookup.actions.get(id).common) return { note: `Every hero has ${name}.` };
      const own = lookup.classes.get(lead.class);
      const taught = prop('classes', { ...own, actions: [...new Set([id, ...own.actions])] });
      return withLead(`knows ${name}`, { class: taught.value.id }, taught);
    }
    case 'conditions': {
      if (lookup.conditions.get(id).boon) {
        const effects = [{ action: 'apply', condition: id, who: 'self' }];
        const usage = { wheel_cost: 1, beads: [], common: true, rest: false, target: 'none' };
        const action = prop('actions', { ...value, description: '', ...usage, effects });
        return { note: `Every hero has an action that gives ${name}.`, props: [action] };
      }
      const own = lookup.weapons.get(lead.gear.weapon ?? '');
      const weapon = prop('weapons', { ...own, attack: { ...own.attack, applies: [id] } });
      const gear = { ...lead.gear, weapon: weapon.value.id };
      return withLead(`gives ${name} with each hit`, { gear }, weapon);
    }
    case 'terrain': {
      const map = prop('maps', withTerrainScattered(lookup.maps.get(basis.map), id));
      return {
        note: `The map is scattered with ${name}.`,
        scenario: onMap(map.value.id),
        props: [map],
      };
    }
  }
}

/** The item must be free of errors. */
export function playtestOf(
  today: BattleContent,
  draft: Item,
  choices: PlaytestChoices = {},
): Playtest {
  // Gear that only a campaign offers has to be open to the hero who tries it.
  const isGear = draft.kind === 'weapons' || draft.kind === 'items';
  const item = isGear ? withValueAt(draft, ['value', 'campaign_only'], undefined) : draft;
  const lookup = indexContent(withItems(today, [item]));
  const chosen = item.kind === 'scenarios' ? undefined : lookup.scenarios.find(choices.scenario);
  const basis = chosen ?? lookup.scenarios.get(scenarioFor(lookup, item));
  const { note, scenario, props = [] } = stage(lookup, basis, item);
  const staged = { kind: 'scenarios', value: { ...basis, ...scenario, tutorial: false } };
  const isStaged = item.kind === staged.kind;
  const items = isStaged ? [staged] : [item, ...props, staged];
  const content = withItems(today, items);
  const setup = planScenario(
    indexContent(contentAt(content, choices.difficulty)),
    basis.id,
    choices.heroes,
  );
  return { items, content, scenario: basis.id, setup, note };
}
