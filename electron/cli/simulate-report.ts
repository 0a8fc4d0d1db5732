import type { BattleSetup, CheckedStudyPlan } from '../../shared/games/battle';
import { battleDocument, percent, type BattleReport, type Usage } from '../../shared/simulation';
import { count } from './output';

export interface Simulation {
  plan: CheckedStudyPlan;
  setup: BattleSetup;
  seed: number;
  report: BattleReport;
  seconds: number;
}

const SOURCES_SHOWN = 4;

export function simulationDocument({ plan, setup, seed, report, seconds }: Simulation): unknown {
  return {
    game: 'battle',
    scenario: setup.scenario,
    players: setup.heroes.length,
    bot: plan.bot,
    seed,
    seconds,
    ...battleDocument(report),
  };
}

function describeSources(sources: Usage[]): string {
  const shown = sources.slice(0, SOURCES_SHOWN).map(({ owner, name, perFight }) => {
    return `${name}${owner && ` (${owner})`} ${perFight.toFixed(1)}`;
  });
  return shown.join(', ') || 'none';
}

export function describeSimulation({ plan, setup, report, seconds }: Simulation): string[] {
  const { runs, rate, interval, outcomes, rotations, bossDraws } = report;
  const heroes = setup.heroes.length === 1 ? '1 hero' : `${setup.heroes.length} heroes`;
  const [low, high] = interval.map((bound) => percent(bound, 1));
  const endings = Object.entries(outcomes).sort(([, a], [, b]) => b - a);
  const rates = (traits: BattleReport['weapons']): string =>
    traits.map((trait) => `${trait.name} ${percent(trait.rate)}`).join(', ');
  const rows = [
    ['Win rate', `${percent(rate, 1)} (95% interval ${low} to ${high})`],
    ['Outcomes', endings.map(([ending, times]) => `${ending} ${times}`).join(', ')],
    [
      'Median fight',
      `${count(rotations.median, 'rotation')}, ${count(bossDraws.median, 'boss draw')}`,
    ],
    ['Damage taken', describeSources(report.damageToHeroes)],
    ['Damage dealt', describeSources(report.damageToMonsters)],
  ];
  if (plan.builds !== 'ready') {
    rows.push(['By weapon', rates(report.weapons)], ['By class', rates(report.classes)]);
  }
  return [
    `${setup.title}: ${heroes}, ${plan.bot} bot`,
    ...rows.map(([label = '', text]) => `  ${label.padEnd(13)} ${text}`),
    `${count(runs, 'run')} in ${seconds.toFixed(1)} s (${Math.round(runs / seconds)} a second)`,
  ];
}
