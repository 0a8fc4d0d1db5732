import {
  describeCard,
  TOP_SCENARIO_LEVEL,
  valuesAt,
  type ContentIndex,
  type Ruleset,
} from '#shared/games/companion';
import { heading, paragraph, point, steps, table, titled } from '#shared/print/blocks';
import type { Block } from '#shared/print/model';
import type { RulesChapter } from '#shared/print/rules-chapter';

type Chapter = RulesChapter<ContentIndex>;

/** Blocks that quote a ruleset's numbers, once for each ruleset. */
function byRuleset(
  { rulesets: { all } }: ContentIndex,
  blocks: (rules: Ruleset) => Block[],
): Block[] {
  return all.flatMap((rules) => [
    ...(all.length > 1 ? [heading(rules.name)] : []),
    ...blocks(rules),
  ]);
}

function levelTable(rules: Ruleset): Block[] {
  const rows = Array.from({ length: TOP_SCENARIO_LEVEL + 1 }, (_, level) => {
    const { trap, hazard, goldPerCoin, bonusXp } = valuesAt(rules, level);
    return [level, trap, hazard, goldPerCoin, bonusXp].map(String);
  });
  return [table({ Level: 1, Trap: 1, Hazard: 1, 'Gold a coin': 1, 'Bonus XP': 1 }, rows)];
}

const setUp: Chapter = {
  id: 'set-up',
  name: 'Setting up',
  icon: 'wooden-door',
  lead: 'The board and the players’ cards stay on the table. The companion keeps the books.',
  rules: (lookup) => [
    steps(
      'Choose a class and a level for each character: here, or on the players’ own devices after Share table.',
      'Pick a scenario and its level, and have everyone confirm. The recommended level is half the average character level, rounded up.',
      'Draw the city and road events that are due.',
      'Each character keeps one battle goal in secret. Goal shows it again at any time.',
      'Stand up the first room’s monsters. Tap the numbers of the standees that you took, or Randomise.',
    ),
    point(
      'Secrets.',
      'On a screen that several players use, goals and initiatives are behind a cover. A device with one character needs none.',
    ),
    ...byRuleset(lookup, levelTable),
  ],
};

const round: Chapter = {
  id: 'round',
  name: 'The round',
  icon: 'stopwatch',
  lead: 'When the last initiative is in, each monster type draws a card and the order is shown.',
  rules: () => [
    point(
      'Order.',
      'Lowest first; a long rest is 99. Characters beat monsters on a tie, and you are asked about any other tie. Elites act before normals, each by standee number. Summons act just before their character, oldest first.',
    ),
    point(
      'Steps.',
      'Check off a monster’s steps as you resolve them on the board. What it does to itself happens in its place, unasked. A summon arrives as its step is checked off; it does not act in that round, and drops no coin.',
    ),
    point(
      'Doors.',
      'Open a door, or Map, reveals a room. Its monsters act in this round: right after the present turn, if their initiative has passed.',
    ),
    point(
      'Elements.',
      'Tap an inert element to infuse it, and it turns strong as the turn ends. Tap a strong or waning one to consume it. They wane at the end of each round. A monster type consumes when its first figure acts, and infuses after its last.',
    ),
    point(
      'The end.',
      'Finish declares victory or defeat. Coins become gold, a victory adds the bonus XP, and the battle goals are shown. Next scenario carries it all into the campaign.',
    ),
  ],
};

const attacks: Chapter = {
  id: 'attacks',
  name: 'Attacks',
  icon: 'broadsword',
  lead: 'Attack value, then Poison, then the modifier card, then Shield less Pierce.',
  rules: () => [
    point(
      'A character’s attack.',
      'Tap the target, any condition, and the raw damage: the number after your modifier card and before Shield. Against a Shield there is a row of numbers for each Pierce.',
    ),
    point(
      'With the companion’s deck.',
      'Turn on “Draw modifier cards here”, tap any number of targets, and draw a card for each.',
    ),
    point(
      'A monster’s attack.',
      'Tap Advantage, Normal or Disadvantage by the target, or Adjacent for a ranged attack at arm’s length. Adjust the result if you need to, and confirm.',
    ),
    point(
      'Advantage.',
      'Two cards are drawn and the better counts; with disadvantage, the worse; if neither is clearly so, the first. They never stack, and any of each cancel. A rolling card adds to the next, but is ignored under disadvantage.',
    ),
    point('Retaliate.', 'If the target survives, you are asked whether the attacker is in range.'),
  ],
};

const conditions: Chapter = {
  id: 'conditions',
  name: 'Conditions',
  icon: 'poison-bottle',
  lead: 'Conditions apply even at 0 damage. Those to which a figure is immune are not offered.',
  rules: (lookup) => [
    ...byRuleset(lookup, (rules) => [
      table({ Condition: 1, Effect: 4 }, [
        [
          'Poison',
          `Attacks on it gain ${rules.poison_bonus}. A heal removes it, and then restores no HP.`,
        ],
        [
          'Wound',
          `${rules.wound_damage} damage as its turn starts, even when stunned. A heal removes it.`,
        ],
        ['Immobilize', 'It cannot move.'],
        ['Disarm', 'It cannot attack.'],
        ['Stun', 'Its turn is skipped.'],
        ['Muddle', 'Its attacks have disadvantage.'],
        ['Strengthen', 'Its attacks have advantage.'],
        ['Invisible', 'A marker for the table, which decides who can be targeted.'],
        [
          'Regenerate',
          `It heals ${rules.regenerate_heal} as its turn starts, before Wound. Damage removes it.`,
        ],
        ['Ward', 'The next damage is halved, rounded down.'],
        [
          'Brittle',
          'The next damage is doubled; with Ward, both go and nothing changes. A heal removes it.',
        ],
        ['Bane', `${rules.bane_damage} damage as its next turn ends. A heal removes it.`],
        ['Impair', 'It can use no item.'],
        ['Bless', `A ×2 in its deck, until drawn. There are ${rules.blesses}.`],
        ['Curse', `A miss in its deck, until drawn. Each side has ${rules.curses}.`],
      ]),
    ]),
    paragraph(
      'Immobilize, Disarm, Stun, Muddle, Strengthen, Invisible and Impair end after the figure’s next full turn.',
    ),
  ],
};

const campaign: Chapter = {
  id: 'campaign',
  name: 'The campaign',
  icon: 'treasure-map',
  lead: 'Scenarios bring their own rules, and victories open the way to others.',
  rules: (lookup) => [
    point(
      'Special rules.',
      'When one comes up, it says what it would do. Apply or skip it; Undo takes either back. A round’s cards are drawn once none is waiting.',
    ),
    point(
      'Treasures and sections.',
      'A character loots a treasure in its turn. Open a door also lists the sections that can be read.',
    ),
    point(
      'Rewards.',
      'The summary lists them, and Next scenario applies them. A scenario that was won before gives only its gold and XP again.',
    ),
    point(
      'Between scenarios.',
      'Sheet and shop has a character’s level, perks and items, the bench and retirement. An item sells for half its cost.',
    ),
    ...byRuleset(lookup, ({ campaign: numbers }) =>
      numbers
        ? [
            paragraph(
              `Levels 2 and up take ${numbers.level_xp.join(', ')} XP. Each level and every ${numbers.checks_per_perk} checks earn a perk. The shop grows at prosperity ${numbers.prosperity_levels.join(', ')}.`,
            ),
          ]
        : [],
    ),
  ],
};

const mistakes: Chapter = {
  id: 'mistakes',
  name: 'Mistakes and keys',
  icon: 'quill-ink',
  lead: 'Anyone can undo anything, and any value can be corrected.',
  rules: () => [
    point(
      'A figure.',
      'Tap it and choose Correct: health, stats, conditions, standee, initiative, ability card.',
    ),
    point(
      'The table.',
      'Correct has the round, the level and the elements, and adds monsters. Campaign has gold, XP, reputation and the event decks.',
    ),
    table({ Key: 1, Does: 4 }, [
      ['E', 'Ends the turn'],
      ['N', 'Checks off the next step'],
      ['U', 'Undoes'],
      ['M', 'Opens the map'],
      ['0 to 9', 'Types an initiative, or damage or healing on a figure’s pad; Enter confirms'],
      ['R', 'Takes a long rest'],
    ]),
  ],
};

const monsters: Chapter = {
  id: 'monsters',
  name: 'Monster cards',
  icon: 'card-draw',
  lead: 'Moves and attacks add to the monster’s own. A deck is reshuffled after a round in which it showed a shuffle mark.',
  listing: (lookup) =>
    lookup.monsters.all.flatMap(({ name, icon, description, deck }) => [
      point(titled(name, icon), description),
      table(
        { Initiative: 1, Actions: 5 },
        lookup.ability_decks
          .get(deck)
          .cards.map((card) => [
            `${card.initiative}${card.shuffle ? ', shuffle' : ''}`,
            describeCard(lookup, card).join('; '),
          ]),
      ),
    ]),
};

export const CHAPTERS = [setUp, round, attacks, conditions, campaign, mistakes, monsters] as const;
