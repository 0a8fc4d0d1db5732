import { ATTRIBUTE_NAMES, capitalised } from '../../../shared/games/battle';

/** How a key is put to a designer. `absent` is what leaving it empty means. */
export interface Wording {
  label?: string;
  hint?: string;
  absent?: string;
}

const WORDINGS: Record<string, Wording> = {
  ...Object.fromEntries(Object.entries(ATTRIBUTE_NAMES).map(([key, label]) => [key, { label }])),
  hp: { label: 'HP' },
  power: { hint: 'Must beat Defense. With none, the attack cannot be guarded.' },
  agility: { hint: 'Must beat Evasion. With none, the attack cannot be dodged.' },
  power_bonus: { absent: '0' },
  agility_bonus: { absent: '0' },
  range: { hint: 'In tiles.', absent: 'usual' },
  applies: { label: 'A hit gives' },
  push: { hint: 'Tiles that a hit pushes. Below zero it pulls.' },
  crush: { hint: 'One more damage when Power beats Defense by this much.' },
  spares_allies: { hint: 'The area passes over the attacker’s own side.' },
  wheel_cost: { hint: 'Ticks on the wheel.' },
  who: { label: 'Whom' },
  within: { hint: 'For allies and enemies: only those this many tiles away.', absent: 'any' },
  leap: { hint: 'Passes over terrain and creatures to a tile in sight.' },
  ticks: { hint: 'Below zero, the turn comes sooner.' },
  effect: { label: 'Change' },
  rotations: { label: 'Lasts', hint: 'Rotations of the wheel.', absent: 'ever' },
  limit: { label: 'At most', hint: 'The most that the summoner keeps at once.', absent: 'any' },
  common: { label: 'Open to every hero', hint: 'Whatever their weapon and class.' },
  rest: { label: 'Counts as resting', hint: 'Beads may be discarded first.' },
  inventory: { label: 'Handles an item', absent: 'No' },
  target: { label: 'Aimed at' },
  opening_beads: { hint: 'More beads in the opening hand.' },
  shares_hand: { label: 'Leaves room for an off-hand weapon' },
  covers_allies: { hint: 'Guard against ranged attacks for adjacent allies.' },
  boon: { label: 'A boon', hint: 'Helps its bearer, and cannot be taken again while it lasts.' },
  turns: { hint: 'The bearer’s own. With none, it lasts until spent or cured.', absent: 'ever' },
  spent_by: { label: 'Ends early', absent: 'Never' },
  skips_turn: { hint: 'The bearer’s turn is skipped, at this wheel cost.', absent: 'no' },
  prevents: { hint: 'Takes this much off the next damage, and ends.' },
  taunts: { label: 'Draws the monsters', hint: 'They go for the bearer first.' },
  cost: { label: 'Cost to enter' },
  pit: { label: 'A pit', hint: 'Whoever is forced in is defeated.' },
  narrow: { hint: 'Nobody passes an ally who stands here.' },
  faces: { label: 'Faces a side', hint: 'Blocks ranged sight on that side.' },
  dangerous: { hint: 'Paths avoid it where they can.' },
  triggers: { label: 'Fires' },
  uses: { label: 'How often' },
  advice: { hint: 'The one idea that a party needs. Shown at set-up.' },
  tutorial: { label: 'Meant for a first fight' },
  intended_heroes: { label: 'Meant for', hint: 'How many heroes it is balanced for.' },
  price: { hint: 'In gold.', absent: 'usual' },
  campaign_only: { label: 'Only in campaigns' },
  boss_hp: { label: 'Boss HP', absent: 'its own' },
  hero_hp: { label: 'Extra hero HP' },
  at: { label: 'Tile', absent: 'The map’s spawn' },
  windup: { label: 'Winds up', hint: 'Marks its tiles, and strikes them next turn.' },
  immune: { label: 'Immune to' },
  on_enter: { label: 'On entering' },
  off_hand: { label: 'Off hand' },
};

const KEYWORDS: Record<string, Record<string, string>> = {
  target: {
    none: 'Nothing',
    enemy: 'An enemy',
    ally: 'Another hero',
    friend: 'Any hero',
    destination: 'A tile to go to',
    tile: 'A tile',
  },
  who: { self: 'Self', target: 'The target', hit: 'Whoever was hit', summoner: 'Its summoner' },
  direction: { chosen: 'To the chosen tile', toward: 'Toward the target', away: 'Away from it' },
  action: {
    apply: 'Give a condition',
    cure: 'Cure conditions',
    damage: 'Direct damage',
    draw: 'Draw beads',
    discard: 'Discard beads',
    delay: 'Delay on the wheel',
    terrain: 'Change terrain',
  },
  kind: {
    armor: 'Armour',
    defeat_boss: 'Defeat the boss',
    defeat_all: 'Defeat every monster',
    all_stand: 'No hero falls',
    swift: 'Win in time',
    unhurt: 'End at full HP',
    find_treasure: 'Find all treasure',
    reach: 'Reach a tile',
    protect: 'Protect a ward',
  },
  counts_down: { turn_start: 'As a turn begins', turn_end: 'As a turn ends' },
  spent_by: { attacking: 'On attacking', being_attacked: 'On being attacked' },
  triggers: { enter: 'On entering', turn_start: 'As a turn begins', rest: 'On resting' },
};

function asWords(key: string): string {
  return capitalised(key.replaceAll('_', ' '));
}

export function wordingOf(key: string): Wording & { label: string } {
  return { label: asWords(key), ...(Object.hasOwn(WORDINGS, key) ? WORDINGS[key] : {}) };
}

export function keywordLabel(key: string, keyword: string): string {
  return KEYWORDS[key]?.[keyword] ?? asWords(keyword);
}
