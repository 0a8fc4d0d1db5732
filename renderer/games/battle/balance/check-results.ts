import {
  ATTRIBUTES,
  gearName,
  SLOTS,
  wordsOf,
  type Build,
  type BuildSet,
  type ContentIndex,
  type MonsterCheck,
} from '#shared/games/battle';
import { listed, percent } from '#shared/kernel';
import { written } from '#renderer/balance/looks';

export interface CheckResult {
  passed: boolean;
  text: string;
  examples: string[];
}

/** A set of builds that is not empty never reads as 0%. */
export function describeShare({ count }: BuildSet, total: number): string {
  if (count === 0) return 'None';
  const share = percent(count / total, 1);
  return `${written(count)} (${share === percent(0, 1) ? 'under 0.1%' : share})`;
}

export function describeStates(lookup: ContentIndex, monster: string, ids: string[]): string {
  const { states } = lookup.monsters.find(monster)?.definition ?? {};
  return listed(ids.map((id) => states?.[id]?.name ?? wordsOf(id)));
}

function describeBuild(lookup: ContentIndex, { name, attributes, gear }: Build): string {
  const scores = ATTRIBUTES.map((key) => `${key.toUpperCase()} ${attributes[key]}`).join(' ');
  const worn = SLOTS.flatMap((slot) => gear[slot] ?? []).map((id) => gearName(lookup, id));
  return `${name}, ${scores}: ${worn.join(', ')}`;
}

export function checkResultsOf(lookup: ContentIndex, check: MonsterCheck): CheckResult[] {
  const ofBuilds = (set: BuildSet, fine: string, failure: string): CheckResult => ({
    passed: set.count === 0,
    text: set.count === 0 ? fine : `${failure}: ${describeShare(set, check.builds)}`,
    examples: set.examples.map((build) => describeBuild(lookup, build)),
  });
  const ofStates = (ids: string[], fine: string, failure: string): CheckResult => ({
    passed: ids.length === 0,
    text: ids.length === 0 ? fine : `${failure}: ${describeStates(lookup, check.id, ids)}`,
    examples: [],
  });
  const deadEnds = [...new Set(check.phases.flatMap((phase) => phase.deadEnds))];
  return [
    ofBuilds(check.immune, 'It can hurt every build', 'Builds that it can never hurt'),
    ofBuilds(
      check.harmless,
      'Every build can hurt it',
      `Builds that can never hurt it${check.phases.length > 1 ? ' in some phase' : ''}`,
    ),
    ofStates(check.unreachable, 'Every state can be reached', 'Unreachable states'),
    ofStates(deadEnds, 'Every state has a way out', 'States with no way out'),
  ];
}
