import { valueAt, type ItemValue } from '../../../shared/editing';
import {
  ATTRIBUTES,
  capitalised,
  SLOTS,
  STATS,
  type ContentKind,
} from '../../../shared/games/battle';
import type { FieldProps } from '../fields/field-props';

export type FieldPlan = Omit<FieldProps, 'session'>;

export interface Section {
  title: string;
  note?: string;
  fields: FieldPlan[];
}

/** Each is a dotted path, or a plan of its own. */
function section(title: string, fields: (string | FieldPlan)[], note?: string): Section {
  const plans = fields.map((each) => (typeof each === 'string' ? { path: each.split('.') } : each));
  return { title, note, fields: plans };
}

function under(holder: string, keys: readonly string[]): string[] {
  return keys.map((key) => `${holder}.${key}`);
}

/** A list that is all of its section needs no label of its own. */
function alone(key: string): FieldPlan {
  return { path: [key], bare: true };
}

const HANDS: FieldPlan = {
  path: ['hands'],
  options: [
    { value: 1, label: 'One hand' },
    { value: 2, label: 'Both hands' },
  ],
};

const RANGE: FieldPlan = {
  path: ['range'],
  absent: '1',
  hint: 'Unless an attack or a move decides.',
};
const EFFECTS = section('Effects', [alone('effects')], 'Carried out from top to bottom.');
const bonuses = (note: string): Section => section('Bonuses', under('stats', STATS), note);

const SHOP = section('In campaigns', ['price', 'campaign_only']);

const GOAL_KEYS = { survive: 'rotations', reach: 'tile', protect: 'ward' };

/** A goal shows its own setting, and any that another goal left behind. */
function goalFields(scenario: ItemValue): FieldPlan[] {
  const keys = Object.entries(GOAL_KEYS)
    .filter(
      ([kind, key]) =>
        valueAt(scenario, ['goal', 'kind']) === kind || valueAt(scenario, ['goal', key]),
    )
    .map(([, key]) => ({ path: ['goal', key], label: capitalised(key), absent: '' }));
  return [{ path: ['goal', 'kind'], label: 'Goal' }, ...keys];
}

const LAYOUTS: Partial<Record<ContentKind, (value: ItemValue) => Section[]>> = {
  weapons: (weapon) => [
    section('Handling', [
      'family',
      HANDS,
      { path: ['wheel_cost'], absent: 'usual', hint: 'Of its plain Attack.' },
    ]),
    section('Attack', [
      ...under('attack', ['power', 'agility']),
      { path: ['attack', 'damage'], absent: 'usual' },
      { path: ['attack', 'range'], absent: 'usual' },
      ...under('attack', ['push', 'crush', 'area']),
      ...(valueAt(weapon, ['attack', 'area']) ? ['attack.spares_allies'] : []),
      ...under('attack', ['modifiers', 'applies']),
    ]),
    section('Special actions', [alone('actions')], 'Its bearer has them, in either hand.'),
    bonuses('They count only in the main hand.'),
    SHOP,
  ],
  items(item) {
    const kind = valueAt(item, ['kind']);
    if (kind === 'consumable') return [section('Use', ['kind', 'target', RANGE]), EFFECTS, SHOP];
    const shield = kind === 'shield' ? ['covers_allies', 'shares_hand'] : [];
    const leftOver = valueAt(item, ['effects', 0]) ? [EFFECTS] : [];
    return [
      section('Use', ['kind', 'opening_beads', ...shield]),
      bonuses('While it is worn.'),
      ...leftOver,
      SHOP,
    ];
  },
  actions: () => [
    section('Cost and aim', ['wheel_cost', 'target', RANGE, 'beads']),
    EFFECTS,
    section('Special rules', ['common', 'rest', 'inventory']),
  ],
  classes: () => [
    section('Actions', [alone('actions')], 'Every hero of this class has them.'),
    section('Advanced actions', [alone('advanced')], 'Gained with levels, in a campaign.'),
    section('Specialisations', [alone('specialisations')], 'A hero chooses one, in a campaign.'),
  ],
  heroes: () => [
    section('Class and attributes', ['class', ...under('attributes', ATTRIBUTES)]),
    section('Equipment', under('gear', [...SLOTS, 'backpack'])),
  ],
  scenarios: (scenario) => [
    section('The fight', ['map', ...goalFields(scenario), 'advice']),
    section(
      'Monsters',
      [alone('monsters')],
      'The first is the boss. Without a tile, each takes a spawn.',
    ),
    section('Party', ['intended_heroes', 'party'], 'A party of three is the first three.'),
    section('Party sizes', [alone('party_sizes')], 'What changes with more heroes, or fewer.'),
    section('Where it is offered', ['tutorial', 'campaign_only']),
  ],
  conditions: () => [
    section('Duration', ['turns', 'counts_down', 'spent_by', 'boon']),
    section('What it does', [
      { path: ['damage'], hint: 'Taken as each turn begins.' },
      { path: ['wheel_cost'], hint: 'Added to the cost of each turn.' },
      ...['skips_turn', 'prevents', 'blocks_healing', 'taunts'],
    ]),
    bonuses('While it lasts.'),
  ],
  terrain: () => [
    section('Movement', [
      'category',
      'cost',
      'impassable',
      'slippery',
      'pit',
      'narrow',
      'dangerous',
    ]),
    section('Sight and cover', [
      'evasion',
      'ranged_agility',
      'ranged_guard',
      'blocks_sight',
      'faces',
    ]),
    section('Triggers', ['uses', 'triggers', 'variants'], 'A map picks one variant for each tile.'),
  ],
};

/** `keys` are those of the kind's schema. Whatever no section places comes last, so none is lost. */
export function layoutOf(kind: string, value: ItemValue, keys: readonly string[]): Section[] {
  const sections = LAYOUTS[kind as ContentKind]?.(value) ?? [];
  const art = keys.includes('portrait') ? 'portrait' : 'icon';
  // A scenario is shown by its boss.
  const title = section('', [...(kind === 'scenarios' ? [] : [art]), 'name', 'description']);
  const placed = [title, ...sections].flatMap(({ fields }) => fields.map(({ path }) => path[0]));
  // An item shows only what its kind uses, and training is a campaign's to give.
  const unused = kind === 'items' ? keys : ['id', art, 'training'];
  const rest = keys.filter((key) => ![...unused, ...placed].includes(key));
  return [title, ...sections, ...(rest.length > 0 ? [section('More', rest)] : [])];
}
