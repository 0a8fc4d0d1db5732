import { valueAt, type Path } from '#shared/content/editing';
import type { Scenario } from '#shared/games/companion';
import AreaInput from './AreaInput.svelte';
import OrdinalsInput from './OrdinalsInput.svelte';
import type { FormStyle, OpenItem, Option, Wording } from '#renderer/workshop/session/form-style';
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
  standees_of: { label: 'Shares the standees of', absent: 'Has its own' },
  area: { hint: 'Click a hex for a target, and again for the attacker.' },
  needs: { label: 'And one of these' },
  won: { label: 'After winning' },
  without: { label: 'Without these achievements' },
  shared_gold: { label: 'Gold to share' },
  designs: { label: 'Items for the shop' },
  door: { label: 'Its door', hint: 'All that guests are told until it is revealed.' },
  behind: { label: 'Lies behind', hint: 'Its door is offered once one of these is revealed.' },
  section: { absent: 'None' },
  after: { label: 'Offered after' },
  hidden: { label: 'Only a rule opens it' },
  ending: { label: 'An ending', hint: 'The table chooses one after a victory.' },
  round: {
    label: 'In rounds',
    hint: 'A test of R (the round), such as R % 2 == 1.',
    absent: 'Every round',
  },
  once: { label: 'Only once' },
  near: { label: 'At map marker' },
  where: { hint: 'A test of HP (health left) and H (full health), such as HP < H.' },
  penalty: { label: 'A perk can ignore it' },
  escort: { hint: 'It is on the party’s side.' },
  times: { label: 'Can be taken', hint: 'How many times.' },
  minus_ones: { label: '−1 cards', hint: 'Added to its owner’s deck.' },
  edition: { hint: 'A campaign uses only the editions that were chosen for it.', absent: 'None' },
  unlock_events: { label: 'Events added when it is unlocked' },
  retire_events: { label: 'Events added when it first retires' },
  only_if: { hint: 'Otherwise the next option with the same choice is taken.' },
  min_reputation: { label: 'Reputation at least' },
  max_reputation: { label: 'Reputation at most' },
  level_xp: { label: 'XP for levels 2 and up' },
  prosperity_levels: { label: 'Prosperity for levels 2 and up' },
  reputation_steps: { hint: 'Each that reputation reaches takes 1 gold off prices.' },
};

/** Keys that mean something else in one kind of item, or at one place in it. */
const OWN_WORDINGS: Record<string, Wording> = {
  'scenarios.locked': { label: 'Closed until a reward unlocks it' },
  'scenarios.random': { label: 'A random scenario may be this one' },
  'classes.locked': { label: 'Hidden until a reward unlocks it' },
  'items.random': { label: 'A random design may be this one' },
  'items.prosperity': { label: 'In the shop from prosperity level', absent: 'By reward' },
  'only_if.classes': { label: 'One of these is in the party' },
  'only_if.gold': { label: 'The party has this much gold' },
  'rules.rooms': { label: 'Once these rooms are revealed' },
  'rules.checks': { label: 'Only if' },
  'reward.checks': { hint: 'For each character.' },
  'roles.level': { label: 'Change of level' },
  'treasures.goal': { label: 'There each time the scenario is played' },
  'sections.text': { label: 'Read out' },
};

function wording({ ref, value }: OpenItem, path: Path): Wording | undefined {
  const key = keyAt(path);
  const action = valueAt(value, [...path.slice(0, -1), 'action']);
  const holder = path.slice(0, -1).findLast((part) => typeof part === 'string') ?? ref.kind;
  const own = OWN_WORDINGS[`${holder}.${key}`];
  if (own) return own;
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

const OF_A_SELECTOR = ['classes', 'marker', 'tags', 'where', 'has', 'lacks', 'penalty', 'summoned'];
const OF_AN_ACTION = ['area', 'fixed', 'range_change', 'pierce', 'push', 'pull', 'text', 'bonuses'];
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
  if (valueAt(row, ['effect']) ?? valueAt(row, ['check'])) {
    const unused = ['monsters', 'objectives'].filter(
      (key) => keys.includes('who') && valueAt(row, ['who']) !== key,
    );
    return keys.filter((key) => OF_A_SELECTOR.includes(key) || unused.includes(key));
  }
  const isWords = keys.length === 1;
  const rare =
    keys.includes('health') && keys.includes('flying')
      ? OF_A_SUMMON
      : valueAt(row, ['action']) && !isWords
        ? OF_AN_ACTION
        : keys.includes('rolling')
          ? ['pierce', 'conditions', 'infuse', 'text']
          : [];
  return keys.filter((key) => rare.includes(key));
}

/** Objectives and sections are named by ids that only their scenario knows. */
function options({ ref, value }: OpenItem, path: Path, usual: Option[] | null): Option[] | null {
  const { objectives = [], sections = [] } = value as Scenario;
  const key = ref.kind === 'scenarios' ? keyAt(path) : '';
  const parts = /^objectives?$/.test(key)
    ? objectives
    : /^(?:section|after)$/.test(key) && sections;
  return parts ? parts.map(({ id, name }) => ({ value: id, label: name })) : usual;
}

export const FORM_STYLE: FormStyle = {
  wording,
  options,
  keywords: {
    action: {
      apply: 'Give conditions',
      damage: 'Direct damage',
      consume: 'Consume elements',
      special: 'A boss’s special',
      other: 'A step in words',
      trait: 'For the whole round',
    },
    when: {
      'round-start': 'As a round starts',
      'round-end': 'As a round ends',
      'turn-end': 'As a turn ends',
      whenever: 'As soon as its checks hold',
    },
    check: {
      present: 'Figures are in play',
      gone: 'Figures are gone',
      killed: 'Figures have fallen',
      looted: 'Treasure is looted',
      applied: 'Other rules were applied',
    },
    effect: {
      objective: 'Set up an objective',
      'set-health': 'Set health',
      give: 'Give conditions',
      cure: 'Remove conditions',
      cards: 'Add modifier cards',
      sleep: 'Make dormant',
      stats: 'Change monsters’ numbers',
      element: 'Set an element',
      reveal: 'Reveal rooms',
      section: 'Open a section',
      disable: 'End rules',
      finish: 'End the scenario',
    },
    who: { party: 'Characters and summons' },
    side: { apart: 'Enemy to all' },
    elements: { any: 'Any element' },
    consume: { any: 'Any element' },
  },
  widgets: {
    choice: 'text',
    name: 'text',
    conditions: 'tally',
    area: AreaInput,
    rooms: OrdinalsInput,
    behind: OrdinalsInput,
    rules: OrdinalsInput,
  },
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
    section('In a campaign', ['edition', 'locked', 'unlock_events', 'retire_events']),
    section('Perks', [alone('perks')], 'Each changes the character’s own modifier deck.'),
    section('Summons', [alone('summons')], 'Offered to a character of this class.'),
  ],
  modifier_decks: () => [section('Cards', [alone('cards')])],
  items: () => [
    section('In the shop', ['cost', 'copies', 'prosperity', 'random', 'edition']),
    section(
      'In play',
      ['slot', 'use', 'minus_ones', 'summon'],
      'The description says what it does.',
    ),
  ],
  goals: () => [section('Worth', ['checks', 'edition'], 'The description says what to do.')],
  events: () => [
    section('Where it happens', ['deck', 'locked', 'edition'], 'The description is read out.'),
    section('Options', [alone('options')], 'Gold, XP, damage and conditions go to each character.'),
  ],
  rulesets: () => [
    section(
      'By scenario level',
      ['trap_damage', 'gold_per_coin', 'bonus_xp'].map((key) => byLevel(key, 0)),
    ),
    section('Health', [
      'long_rest_heal',
      'poison_bonus',
      'wound_damage',
      'regenerate_heal',
      'bane_damage',
    ]),
    section('Campaign', [alone('campaign')]),
    section('Cards', ['modifier_deck', 'blesses', 'curses', 'goals_dealt']),
  ],
};
