import type { BattleReport, TraitRate, Usage } from './report';
import { writeCsv, type Cell } from '#shared/simulation/csv';
import { estimateDocument, type Estimate, type Histogram } from '#shared/simulation/statistics';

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

const COLUMNS = ['study', 'measure', 'owner', 'name', 'value', 'runs', 'low', 'high'];

function rowsOfReport(report: BattleReport): Cell[][] {
  const rate = (measure: string, name: string, { rate, runs, interval }: Estimate): Cell[] => {
    return [measure, '', name, rate, runs, ...interval];
  };
  const figure = (measure: string, name: string | number, value: number, owner = ''): Cell[] => {
    return [measure, owner, name, value, report.runs, null, null];
  };
  const usage = (measure: string, usages: Usage[]): Cell[][] =>
    usages.map(({ owner, name, perFight }) => figure(measure, name, perFight, owner));
  const counts = (measure: string, rows: Histogram | [string, number][]): Cell[][] =>
    rows.map(([name, runs]) => figure(measure, name, runs));
  const traits = (measure: string, rates: TraitRate[]): Cell[][] =>
    rates.map((trait) => rate(measure, trait.name, trait));
  return [
    rate('win rate', '', report),
    ...counts('runs by outcome', Object.entries(report.outcomes)),
    figure('median rotations', '', report.rotations.median),
    figure('median boss draws', '', report.bossDraws.median),
    ...counts('runs by rotations', report.rotations.all),
    ...counts('runs by boss draws', report.bossDraws.all),
    ...usage('damage to heroes per fight', report.damageToHeroes),
    ...usage('damage to monsters per fight', report.damageToMonsters),
    ...usage('states per fight', report.states),
    ...usage('actions per fight', report.actions),
    ...traits('win rate by weapon', report.weapons),
    ...traits('win rate by armour', report.armor),
    ...traits('win rate by class', report.classes),
    ...traits('win rate by attribute', Object.values(report.attributes).flat()),
  ];
}

/** One figure a row, so that a spreadsheet can filter and pivot it. */
export function battleCsv(studies: readonly { label: string; report: BattleReport }[]): string {
  const rows = studies.flatMap(({ label, report }) =>
    rowsOfReport(report).map((row) => [label, ...row]),
  );
  return writeCsv([COLUMNS, ...rows]);
}
