import { fold } from '#shared/content/reading/spelling';
import { clamp } from '#shared/kernel';
import type { BattleContent, Scenario } from '../schema';
import type { ContentIndex } from './content-index';

/** The monster's id, then those of the monsters that it extends, nearest first. */
export function lineageOf({ monsters }: BattleContent, id: string): string[] {
  const line = new Set([id]);
  for (const child of line) {
    const written = monsters.find((monster) => monster.id === child)?.extends;
    if (written === undefined) break;
    const parent =
      monsters.find((monster) => monster.id === written) ??
      monsters.find((monster) => fold(monster.id) === fold(written));
    if (parent) line.add(parent.id);
  }
  return [...line];
}

/** The first of the scenarios whose boss is this one, or else its nearest ancestor. */
export function homeOf(
  content: BattleContent,
  scenarios: readonly Scenario[],
  boss: string,
): Scenario | undefined {
  return lineageOf(content, boss).flatMap(
    (id) => scenarios.find(({ monsters }) => monsters[0]?.monster === id) ?? [],
  )[0];
}

/** The scenario with a variant of its boss. The HP that it sets changes as the boss's own does. */
export function withVariant(lookup: ContentIndex, scenario: Scenario, boss: string): Scenario {
  const [first, ...others] = scenario.monsters;
  if (!first || first.monster === boss) return scenario;
  const ratio = lookup.monsters.get(boss).hp / lookup.monsters.get(first.monster).hp;
  return {
    ...scenario,
    monsters: [{ ...first, monster: boss }, ...others],
    party_sizes: scenario.party_sizes.map((size) => ({
      ...size,
      boss_hp: size.boss_hp && clamp(Math.round(size.boss_hp * ratio), 1, 9999),
    })),
  };
}
