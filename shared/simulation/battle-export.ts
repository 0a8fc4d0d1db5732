import type { BattleReport, TraitRate, Usage } from './battle-report';
import type { Estimate } from './statistics';

export function estimateDocument({ runs, wins, rate, interval }: Estimate): object {
  return { runs, wins, win_rate: rate, interval };
}

function traitsDocument(traits: TraitRate[]): object[] {
  return traits.map((trait) => ({ id: trait.id, name: trait.name, ...estimateDocument(trait) }));
}

function usageDocument(usages: Usage[]): object[] {
  return usages.map(({ owner, name, perFight }) => ({ owner, name, per_fight: perFight }));
}

/** A report as the command line prints it and the app exports it. Its keys are a contract. */
export function battleDocument(report: BattleReport): object {
  const attributes = Object.entries(report.attributes);
  return {
    ...estimateDocument(report),
    outcomes: report.outcomes,
    median_boss_draws: report.bossDraws.median,
    median_rotations: report.rotations.median,
    boss_draws: Object.fromEntries(report.bossDraws.all),
    rotations: Object.fromEntries(report.rotations.all),
    damage_to_heroes: usageDocument(report.damageToHeroes),
    damage_to_monsters: usageDocument(report.damageToMonsters),
    states: usageDocument(report.states),
    actions: usageDocument(report.actions),
    weapons: traitsDocument(report.weapons),
    armor: traitsDocument(report.armor),
    classes: traitsDocument(report.classes),
    attributes: Object.fromEntries(
      attributes.map(([key, scores]) => [key, traitsDocument(scores)]),
    ),
    sample_runs: report.samples,
  };
}
