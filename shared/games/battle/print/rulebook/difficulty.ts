import {
  describeChange,
  describeDifficulty,
  DIFFICULTY_NAMES,
  type ContentIndex,
  type Scenario,
} from '../..';
import { sentences } from '#shared/kernel';
import { heading, paragraph, point } from '#shared/print/blocks';
import type { Block } from '#shared/print/model';

const LEVELS = ['story', 'heroic'] as const;

/** What Story and Heroic change in one scenario. */
export function levelPoints(lookup: ContentIndex, scenario: Scenario): Block[] {
  return LEVELS.flatMap((level) => {
    const text = describeDifficulty(lookup, scenario, level).join(' ');
    return text ? point(`${DIFFICULTY_NAMES[level]}.`, text) : [];
  });
}

export function difficultyRules(lookup: ContentIndex): Block[] {
  const usual = LEVELS.flatMap((level) => {
    const { boss = {}, hero_hp } = lookup.rules.difficulty?.[level] ?? {};
    const lines = sentences(
      ...describeChange(lookup, boss),
      hero_hp && `Each hero has +${hero_hp} HP.`,
    );
    return lines.length > 0 ? point(`${DIFFICULTY_NAMES[level]}.`, lines.join(' ')) : [];
  });
  const own = lookup.scenarios.all.flatMap((scenario) => {
    const points = levelPoints(lookup, scenario);
    return points.length > 0 ? [heading(scenario.name), ...points] : [];
  });
  return [
    paragraph(
      'Choose a level before the battle. Standard is the game as its cards are written. In a campaign the party may change its level between battles. Round a changed HP to the nearest whole number, a half upward.',
    ),
    ...(usual.length > 0
      ? [paragraph('Unless a boss or its scenario says otherwise, a level does this to the boss:')]
      : []),
    ...usual,
    ...own,
  ];
}
