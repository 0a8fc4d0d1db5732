import { counted, listed, sentences } from '#shared/kernel';
import { gearName, type ContentIndex } from '../content/content-index';
import { describeTest } from '../content/formula-text';
import type { Benefit, Goal, Objective, Treasure } from '../schema';

export function describeGoal(lookup: ContentIndex, goal: Goal, bossName: string): string {
  if (goal.text) return goal.text;
  const speaker = { lookup, voice: 'it' } as const;
  switch (goal.kind) {
    case 'custom':
      return sentences(
        goal.win && `Win when ${describeTest(speaker, goal.win)}.`,
        goal.lose && `You lose if ${describeTest(speaker, goal.lose)}.`,
      ).join(' ');
    case 'defeat_boss':
      return `Defeat ${bossName}.`;
    case 'defeat_all':
      return 'Defeat every monster.';
    case 'survive':
      return `Survive ${counted(goal.rotations ?? 0, 'rotation')}.`;
    case 'reach':
      return 'Bring a hero to the marked tile.';
    case 'protect':
      return `Defeat ${bossName} and keep ${goal.ward?.name ?? 'the ward'} alive.`;
  }
}

export function describeObjective(objective: Objective, goal: Goal): string {
  switch (objective.kind) {
    case 'all_stand':
      return 'Let no hero fall';
    case 'swift':
      return `Win within ${counted(objective.rotations ?? 0, 'rotation')}`;
    case 'unhurt':
      return `End with ${(goal.kind === 'protect' && goal.ward?.name) || 'everyone'} at full HP`;
    case 'find_treasure':
      return 'Find all the treasure';
  }
}

export function describeTreasure(lookup: ContentIndex, { gold, item }: Treasure): string {
  return listed(sentences(gold && `${gold} gold`, item && gearName(lookup, item)));
}

export const BENEFIT_NAMES: Record<Benefit, string> = {
  attribute: 'An attribute point',
  specialisation: 'A specialisation',
  advanced: 'An advanced ability',
};
