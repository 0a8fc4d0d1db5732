import { valueAt, type Path } from '#shared/content/editing';
import type { FormStyle, OpenItem, Wording } from '#renderer/workshop/session/form-style';
import { keyAt } from '#renderer/workshop/fields/schema-at';
import { alone, section, type FieldPlan, type Section } from '#renderer/workshop/fields/sections';

export const FORMULA_HINT =
  'A number, or a formula of C (characters) and L (level), such as 4 + 2xL.';

const WORDINGS: Record<string, Wording> = {
  health: { hint: FORMULA_HINT },
  deck: { label: 'Deck' },
  standees: { hint: 'How many can be on the board at once.' },
  boss: { label: 'A boss', hint: 'It has no elite, and may have specials.' },
  retaliate_range: { label: 'Retaliate range' },
  advantage: { label: 'Attacks with advantage' },
  immunities: { label: 'Immune to' },
  on_death: { hint: 'The table is reminded of it when one dies.' },
  fixed: { label: 'Ignores its own number', hint: 'The value counts by itself.' },
  range_change: { hint: 'Added to the monster’s own range.' },
  who: { label: 'Whom' },
  bonuses: { label: 'If it consumes elements' },
  text: { label: 'Words', hint: 'Whatever only the table can resolve.' },
  shuffle: { label: 'Shuffle mark', hint: 'The deck is reshuffled at the end of the round.' },
  rolling: { hint: 'Adds to the next card.' },
  requires: { label: 'After winning' },
  requirements: { label: 'Other requirements' },
  links: { label: 'Linked to', hint: 'Reached from here without a road event.' },
  open: { label: 'Revealed from the start' },
  locked: { label: 'Not in its deck at first', hint: 'Another event has to add it.' },
  adds: { label: 'Adds to the decks' },
  returns: { label: 'The card returns to its deck' },
  checks: { hint: 'What achieving it is worth.' },
  modifier_deck: { absent: 'The standard deck' },
  curses: { hint: 'For each side.' },
};

function wording({ ref, value }: OpenItem, path: Path): Wording | undefined {
  const key = keyAt(path);
  const action = valueAt(value, [...path.slice(0, -1), 'action']);
  if (key === 'value' && ref.kind === 'modifier_decks')
    return { hint: 'A number, double or miss.' };
  if (key === 'value' && (action === 'move' || action === 'attack')) {
    return { label: 'Change', hint: 'Added to the monster’s own number.' };
  }
  if (key === 'conditions' && /^(?:normal|elite)$/.test(String(path.at(-2)))) {
    return { label: 'Its attacks give' };
  }
  return Object.hasOwn(WORDINGS, key) ? WORDINGS[key] : undefined;
}

const OF_AN_ACTION = ['fixed', 'range_change', 'pierce', 'push', 'pull', 'text', 'bonuses'];
const OF_A_SUMMON = [
  'icon',
  'targets',
  'shield',
  'retaliate',
  'retaliate_range',
  'pierce',
  'conditions',
  'immunities',
  'advantage',
  'flying',
  'traits',
  'on_death',
];

function folded(row: unknown, keys: readonly string[]): string[] {
  const isWords = keys.length === 1;
  const rare = keys.includes('health')
    ? OF_A_SUMMON
    : valueAt(row, ['action']) && !isWords
      ? OF_AN_ACTION
      : keys.includes('rolling')
        ? ['pierce', 'conditions', 'infuse']
        : [];
  return keys.filter((key) => rare.includes(key));
}

export const FORM_STYLE: FormStyle = {
  wording,
  keywords: {
    action: {
      apply: 'Give conditions',
      damage: 'Direct damage',
      consume: 'Consume elements',
      special: 'A boss’s special',
      other: 'A step in words',
      trait: 'For the whole round',
    },
    elements: { any: 'Any element' },
    consume: { any: 'Any element' },
  },
  widgets: { choice: 'text', name: 'text', conditions: 'tally' },
  folded,
};

function byLevel(key: string, first: number): FieldPlan {
  return { path: [key], caption: (index) => `Level ${index + first}` };
}

export const LAYOUTS: Record<string, () => Section[]> = {
  classes: () => [
    section(
      'Health',
      [{ ...byLevel('health', 1), bare: true }],
      'Later levels keep the last number.',
    ),
    section('Attacks', ['modifier_deck']),
    section('Summons', [alone('summons')], 'Offered to a character of this class.'),
  ],
  modifier_decks: () => [section('Cards', [alone('cards')])],
  goals: () => [section('Worth', ['checks'], 'The description says what to do.')],
  events: () => [
    section('Where it happens', ['deck', 'locked'], 'The description is read out.'),
    section('Options', [alone('options')], 'Gold, XP, damage and conditions go to each character.'),
  ],
  rulesets: () => [
    section(
      'By scenario level',
      ['trap_damage', 'gold_per_coin', 'bonus_xp'].map((key) => byLevel(key, 0)),
    ),
    section('Health', ['long_rest_heal', 'poison_bonus', 'wound_damage']),
    section('Cards', ['modifier_deck', 'blesses', 'curses', 'goals_dealt']),
  ],
};
