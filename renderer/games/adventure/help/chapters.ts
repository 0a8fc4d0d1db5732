import { CONDITIONS, describeFeature, type AdventureContent } from '#shared/games/adventure';

import { listed, signed } from '#shared/kernel';
import { heading, point, table } from '#shared/print/blocks';
import type { RulesChapter } from '#shared/print/rules-chapter';

type Chapter = RulesChapter<AdventureContent>;

const story: Chapter = {
  id: 'story',
  name: 'The story',
  icon: 'open-book',
  lead: 'Read, choose, and live with it. The adventure succeeds at the story’s end, and fails if the whole party falls.',
  rules: () => [
    point(
      'Choices.',
      'Each event offers a few. Some appear only once the party has learned or found something, and some are remembered long after.',
    ),
    point(
      'Checks.',
      'A hero rolls a d20 and adds bonuses. The check passes at its difficulty or above, and its button gives the odds. A failure does not end the story: it takes it another way.',
    ),
    point(
      'The pack.',
      'Items belong to the whole party. Some help while they are carried; the rest are offered as choices when they can be used.',
    ),
    point(
      'Saves.',
      'Play is saved after every choice. “Save as” keeps a named copy, which the start screen loads as often as you like.',
    ),
    point('Company.', 'Share the table, and friends can each take heroes on their own devices.'),
  ],
};

const combat: Chapter = {
  id: 'combat',
  name: 'Combat',
  icon: 'crossed-swords',
  lead: 'Each hero acts in order, then the monsters. In an ambush the monsters strike first.',
  rules: ({ rulesets: [rules] }) => [
    point(
      'Blows.',
      'A d20 plus the bonus hits at the target’s armour class (AC) or above. A 20 doubles the dice and a 1 misses. Each blow of a multiple attack rolls by itself.',
    ),
    point(
      'Intent.',
      'Each monster shows its next attack, and a red mark shows on whom. Stun it, blind it, draw it off or bring it down first.',
    ),
    ...(rules
      ? [
          point(
            'Falling.',
            `A hero at 0 HP sits out the fight, and is revived after a victory with ${rules.revive_percent}% of maximum HP.`,
          ),
          point(
            'Levels.',
            `The party gains a level at ${listed(rules.levels.map(String))} XP. Each gives every hero ${rules.hp_per_level} HP and ${signed(rules.damage_per_level)} damage.`,
          ),
          point(
            'Wounds.',
            `A grappled hero breaks free on a d20 of ${rules.escape_roll} or more. Bleeding costs ${rules.bleed_percent}% of maximum HP for ${rules.bleed_turns} turns.`,
          ),
        ]
      : []),
    table(
      { Condition: 1, Effect: 4 },
      Object.values(CONDITIONS).map(({ name, description }) => [name, description]),
    ),
  ],
};

const heroes: Chapter = {
  id: 'heroes',
  name: 'Heroes',
  icon: 'barbarian',
  lead: 'All that the party can do, in a fight or out of one, comes from these features.',
  rules: ({ heroes: party, rulesets: [rules] }) =>
    party.flatMap(({ name, calling, description, hp, ac, to_hit: toHit, features }) => [
      heading(calling ? `${name}, ${calling}` : name),
      point(`${hp} HP, AC ${ac}, ${signed(toHit)} to hit.`, description),
      table(
        { Feature: 2, Rules: 3, Uses: 2, Description: 5 },
        features.map((feature) => [
          feature.name,
          rules ? describeFeature(feature, toHit, rules) : '',
          feature.uses === undefined
            ? 'at will'
            : `${feature.uses}\u00a0per\u00a0${feature.recovers}`,
          feature.description,
        ]),
      ),
    ]),
};

const controls: Chapter = {
  id: 'controls',
  name: 'Controls',
  icon: 'keyboard',
  lead: 'Everything works by mouse, by touch and by keyboard alone.',
  rules: () => [
    table({ Key: 1, Does: 2 }, [
      ['1 to 9, 0', 'Takes that choice, or picks that target'],
      ['Up, Down, Enter', 'Moves among the choices, and takes one'],
      ['Escape', 'Goes back from picking a target'],
      ['Page Up, Page Down', 'Scrolls a long passage'],
      ['H', 'Opens the heroes’ sheets, as a click on a hero does'],
      ['I', 'Opens the pack'],
      ['L', 'Enlarges or shrinks the console, which scrolls by wheel and by drag'],
      ['Any key or a click', 'Skips to the end of the blows that are being shown'],
    ]),
  ],
};

/** There is no chapter on monsters, which would spoil the story. */
export const CHAPTERS = [story, combat, heroes, controls] as const;
