import { quote } from '../../shared/formats';
import { battleBots, stagePlan, studyPlanSchema } from '../../shared/games/battle';
import { counted, percent } from '../../shared/kernel';
import {
  battleDocument,
  battleReport,
  type BattleReport,
  type Usage,
} from '../../shared/simulation';
import { loadCheckedContent } from './session';
import {
  describeOutcomes,
  describeRate,
  type Commission,
  type Refuse,
  type SimulateOptions,
} from './simulate-commission';

const SOURCES_SHOWN = 4;

function describeSources(sources: Usage[]): string {
  const shown = sources.slice(0, SOURCES_SHOWN).map(({ owner, name, perFight }) => {
    return `${name}${owner && ` (${owner})`} ${perFight.toFixed(1)}`;
  });
  return shown.join(', ') || 'none';
}

function rowsOf(report: BattleReport, byBuild: boolean): [string, string][] {
  const { outcomes, rotations, bossDraws } = report;
  const rates = (traits: BattleReport['weapons']): string =>
    traits.map((trait) => `${trait.name} ${percent(trait.rate)}`).join(', ');
  const rows: [string, string][] = [
    ['Win rate', describeRate(report)],
    ['Outcomes', describeOutcomes(outcomes)],
    [
      'Median fight',
      `${counted(rotations.median, 'rotation')}, ${counted(bossDraws.median, 'boss draw')}`,
    ],
    ['Damage taken', describeSources(report.damageToHeroes)],
    ['Damage dealt', describeSources(report.damageToMonsters)],
  ];
  if (byBuild) {
    rows.push(['By weapon', rates(report.weapons)], ['By class', rates(report.classes)]);
  }
  return rows;
}

export function commissionBattle(options: SimulateOptions, refuse: Refuse): Commission {
  const { scenario, monster, map, players, builds, bot } = options;
  if (options.set || options.settings)
    refuse('the battle is set by its own options, and by --pack');
  if (bot !== undefined && !Object.hasOwn(battleBots, bot)) {
    refuse(`--bot must be one of ${Object.keys(battleBots).join(', ')}, not ${quote(bot)}`);
  }
  const content = loadCheckedContent(options);
  const most = content.rules.party.max_heroes;
  if (players !== undefined && (players < 1 || players > most)) {
    refuse(`--players must be 1 to ${most}, not ${players}`);
  }
  const plan = studyPlanSchema.parse({ scenario, monster, map, players, builds, bot });
  const staging = stagePlan(content, plan);
  if ('reason' in staging) throw new Error(staging.reason);

  const { setup, battle } = staging;
  const heroes = setup.heroes.length;
  return {
    study: { game: 'battle', content, plan },
    title: `${setup.title}: ${counted(heroes, 'hero', 'heroes')}, ${plan.bot} bot`,
    about: { scenario: setup.scenario, players: heroes, bot: plan.bot },
    document: (tally) => battleDocument(battleReport(battle.codex, tally)),
    rows: (tally) => rowsOf(battleReport(battle.codex, tally), plan.builds !== 'ready'),
  };
}
