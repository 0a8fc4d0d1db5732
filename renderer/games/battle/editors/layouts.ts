import { valueAt, type ItemValue } from '#shared/content/editing';
import { ATTRIBUTES, itemSchema, SLOTS } from '#shared/games/battle';
import { capitalised, titled } from '#shared/kernel';
import {
  alone,
  folded,
  section,
  under,
  type FieldPlan,
  type Section,
} from '#renderer/workshop/fields/sections';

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
const bonuses = (note: string): Section => section('Bonuses', [alone('stats')], note);
const OPTIONS = section('Options', [alone('options')], 'Paid add-ons, switched on before aiming.');
const TRIGGERS = section(
  'Triggers',
  [alone('triggers')],
  'When something happens, it acts by itself.',
);

const LEVELS = under('difficulty', ['story', 'heroic']);
const SHOP = section('In campaigns', ['price', 'campaign_only']);

const ITEM_KEYS = Object.keys(itemSchema.shape).filter((key) => !Object.hasOwn(titled, key));

const GOAL_KEYS = {
  rotations: 'survive',
  tile: 'reach',
  ward: 'protect',
  win: 'custom',
  lose: 'custom',
};

/** The goal's own field, plus any left over from a previous kind of goal. */
function goalFields(scenario: ItemValue): FieldPlan[] {
  const keys = Object.entries(GOAL_KEYS)
    .filter(
      ([key, kind]) =>
        valueAt(scenario, ['goal', 'kind']) === kind || valueAt(scenario, ['goal', key]),
    )
    .map(([key, kind]) => ({
      path: ['goal', key],
      ...(kind !== 'custom' && { label: capitalised(key), absent: '' }),
    }));
  const text = { path: ['goal', 'text'], label: 'The goal in your own words', folded: true };
  return [{ path: ['goal', 'kind'], label: 'Goal' }, ...keys, text];
}

export const LAYOUTS: Record<string, (value: ItemValue) => Section[]> = {
  weapons: (weapon) => [
    section('Handling', [
      'family',
      HANDS,
      { path: ['wheel_cost'], absent: 'usual', hint: 'Of its plain Attack.' },
      ...folded(['if', 'spends', 'starts_with', 'text']),
    ]),
    section('Attack', [
      ...under('attack', ['power', 'agility']),
      { path: ['attack', 'damage'], absent: 'usual' },
      { path: ['attack', 'range'], absent: 'usual' },
      ...under('attack', ['push', 'crush', 'area']),
      ...(valueAt(weapon, ['attack', 'area']) ? ['attack.spares_allies'] : []),
      ...under('attack', ['modifiers', 'applies']),
      ...folded(['min_range', 'melee'], ['attack']),
    ]),
    section('Special actions', [alone('actions')], 'Its bearer has them, in either hand.'),
    OPTIONS,
    TRIGGERS,
    bonuses('They count only in the main hand.'),
    SHOP,
  ],
  items(item) {
    const kind = valueAt(item, ['kind']);
    // An item shows only what its kind uses.
    const shop = { ...SHOP, hides: ITEM_KEYS };
    if (kind === 'consumable')
      return [section('Use', ['kind', 'target', RANGE, ...folded(['if', 'text'])]), EFFECTS, shop];
    const shield = kind === 'shield' ? ['covers_allies', 'shares_hand'] : [];
    const leftOver = valueAt(item, ['effects', 0]) ? [EFFECTS] : [];
    return [
      section('Use', [
        'kind',
        'opening_beads',
        ...shield,
        ...folded(['actions', 'starts_with', 'text']),
      ]),
      bonuses('While it is worn.'),
      TRIGGERS,
      ...leftOver,
      shop,
    ];
  },
  actions: () => [
    section('Cost and aim', [
      'wheel_cost',
      'target',
      RANGE,
      'beads',
      ...folded(['spends', 'or', 'if', 'text']),
    ]),
    EFFECTS,
    OPTIONS,
    section('Special rules', ['common', 'rest', 'inventory']),
  ],
  classes: () => [
    section('Actions', [alone('actions')], 'Every hero of this class has them.'),
    { ...TRIGGERS, fields: [...TRIGGERS.fields, ...folded(['starts_with', 'text'])] },
    section('Advanced actions', [alone('advanced')], 'Gained with levels, in a campaign.'),
    section('Specialisations', [alone('specialisations')], 'A hero chooses one, in a campaign.'),
  ],
  heroes: () => [
    section('Class and attributes', ['class', ...under('attributes', ATTRIBUTES)]),
    // Training is set only by campaigns.
    { ...section('Equipment', under('gear', [...SLOTS, 'backpack'])), hides: ['training'] },
  ],
  scenarios: (scenario) => [
    section('The fight', ['map', ...goalFields(scenario), 'advice']),
    section(
      'Monsters',
      [alone('monsters')],
      'The first is the boss. Without a tile, each takes a spawn.',
    ),
    section('Party', ['intended_heroes', 'party'], 'A party of three is the first three.'),
    section(
      'Party sizes',
      [alone('scales_with_party'), alone('party_sizes')],
      'The rule sets the boss’s HP and pace. An entry adds to it, and its HP replaces the rule’s.',
    ),
    section(
      'Difficulty',
      LEVELS,
      'What a level changes here. The boss’s own changes are in its editor.',
    ),
    // A scenario uses its boss's icon.
    { ...section('Where it is offered', ['tutorial', 'campaign_only']), hides: ['icon'] },
  ],
  conditions: () => [
    section('Duration', [
      'turns',
      { path: ['stacks'], absent: '1' },
      'counts_down',
      'spent_by',
      'boon',
    ]),
    section('What it does', [
      { path: ['damage'], hint: 'Taken as each turn begins.' },
      { path: ['wheel_cost'], hint: 'Added to the cost of each turn.' },
      ...['skips_turn', 'prevents', 'takes', 'blocks_healing', 'taunts'],
      ...folded(['text']),
    ]),
    bonuses('While it lasts.'),
    TRIGGERS,
  ],
  rules: () => [
    section('The wheel', [alone('wheel')]),
    section('Beads', [alone('beads')]),
    section('Heroes', ['party', 'attributes', 'inventory', 'unarmed']),
    section('Party size', [alone('party_scaling')]),
    section('Derived values', [alone('derived')], 'The base, plus the attribute divided by “per”.'),
    section('Fighting', ['attacks', 'reactions', 'monsters', 'helpless_turns', 'quick_battle']),
    section('Difficulty', LEVELS, 'For every boss that has no changes of its own.'),
    section('Changes to terrain', [alone('terrain_changes')]),
    { ...section('Campaigns', [alone('progression')]), hides: ['name'] },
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
