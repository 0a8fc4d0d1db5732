import type { BattleBotName } from '../bots';
import { homeOf } from '../content/ancestors';
import { indexContent } from '../content/content-index';
import { DIFFICULTIES, DIFFICULTY_NAMES, type BattleContent, type BattleSetup } from '../schema';
import { applyChanges, changeSchema } from './changes';
import { heatOf, hpCurves } from './details';
import { inPlay } from './in-play';
import { battleMechanics } from './mechanics';
import { battleParameters } from './parameters';
import { stagePlan, studyPlanSchema, type Staging, type StudyPlan } from './plan';
import { capitalised, refuse } from '#shared/kernel';
import type { ContentChange } from '#shared/content/changes';
import { battleCsv, battleDocument } from './export';
import { battleReport, type BattleReport, type Usage } from './report';
import type { Mechanic } from '#shared/simulation/mechanics';
import { choicesOf, type Choice, type Parameter, type Picks } from '#shared/simulation/parameters';
import type { Chart, PlanField, SimulationSpec, StudyResult } from '#shared/simulation/spec';
import { estimateOf } from '#shared/simulation/statistics';
import type { Tally } from '#shared/simulation/tally';
import { battleSimulator } from './simulator';

const BOT_NAMES: Record<BattleBotName, string> = {
  tactical: 'Tactical',
  expert: 'Expert',
  plain: 'Plain',
  random: 'Random',
  forgetful: 'Tactical, not counting beads',
  kiting: 'Tactical, keeping its distance',
  resting: 'Tactical, resting often',
};

const BUILDS: Choice[] = [
  { value: 'ready', name: 'The scenario’s own' },
  { value: 'random', name: 'Random builds' },
  { value: 'alike', name: 'One random build for all' },
];

const LEVELS: Choice[] = DIFFICULTIES.map((value) => ({ value, name: DIFFICULTY_NAMES[value] }));

/** Where no scenario is picked: the Quick battle, or for a variant boss that of its parent. */
function usualScenario(content: BattleContent, { monster }: Picks): string {
  const boss = content.monsters.find(({ id }) => id === monster);
  const open = content.scenarios.filter(({ campaign_only }) => !campaign_only);
  const home = boss?.extends === undefined ? undefined : homeOf(content, open, boss.id);
  return home?.id ?? content.rules.quick_battle;
}

function scenarioOf(content: BattleContent, picks: Picks) {
  const find = (wanted: unknown) => content.scenarios.find(({ id }) => id === wanted);
  return find(picks.scenario) ?? find(usualScenario(content, picks))!;
}

function fields(content: BattleContent, picks: Picks): PlanField[] {
  const { scenarios, monsters, maps, rules } = content;
  const scenario = scenarioOf(content, picks);
  const boss = scenario.monsters[0]!.monster;
  const bosses = monsters.filter(({ id, minion }) => !minion || id === boss);
  const most = rules.party.max_heroes;
  const sizes = Array.from({ length: most }, (_, at) => ({ value: at + 1, name: String(at + 1) }));
  const bots = Object.entries(BOT_NAMES).map(([value, name]) => ({ value, name }));
  const item = (
    key: string,
    name: string,
    items: Parameters<typeof choicesOf>[0],
    initial: string,
  ) => {
    return { key, name, choices: choicesOf(items), initial, takesAnyId: true };
  };
  return [
    {
      ...item('scenario', 'Scenario', scenarios, usualScenario(content, picks)),
      resets: ['monster', 'map', 'players'],
    },
    item('monster', 'Boss', bosses, boss),
    item('map', 'Map', maps, scenario.map),
    { key: 'builds', name: 'Heroes', choices: BUILDS, initial: 'ready' },
    {
      key: 'players',
      name: 'Party size',
      choices: sizes,
      initial: Math.min(most, scenario.intended_heroes),
    },
    { key: 'difficulty', name: 'Difficulty', choices: LEVELS, initial: 'standard' },
    { key: 'bot', name: 'Played by', choices: bots, initial: 'tactical' },
  ];
}

function planOf(picks: Picks, content: BattleContent, changes: ContentChange[]): StudyPlan {
  const own = scenarioOf(content, picks);
  const { scenario, players, builds, difficulty, bot } = picks;
  const monster = picks.monster === own.monsters[0]?.monster ? undefined : picks.monster;
  const map = picks.map === own.map ? undefined : picks.map;
  return { scenario, monster, map, players, builds, difficulty, bot, changes } as StudyPlan;
}

/** Null if the fight cannot begin. */
export function stagingOf(content: BattleContent, plan: StudyPlan): Staging | null {
  const staging = stagePlan(content, studyPlanSchema.parse(plan));
  return 'reason' in staging ? null : staging;
}

function drawsBuilds({ builds }: StudyPlan): boolean {
  return builds === 'random' || builds === 'alike';
}

/** The parameters of a plan's fight: those of its monsters and of what its heroes carry. */
export function planParameters(content: BattleContent, plan: StudyPlan): Parameter[] {
  const staging = stagingOf(content, { ...plan, difficulty: 'standard' });
  return staging ? battleParameters(staging.battle.lookup, staging.setup, drawsBuilds(plan)) : [];
}

export function planMechanics(content: BattleContent, plan: StudyPlan): Mechanic[] {
  const staging = stagingOf(content, { ...plan, difficulty: 'standard' });
  if (!staging) return [];
  const { lookup } = staging.battle;
  return battleMechanics(lookup, inPlay(lookup, staging.setup, drawsBuilds(plan)));
}

function reportOf({ content, tally }: Omit<StudyResult<BattleContent>, 'picks'>): BattleReport {
  return battleReport(indexContent(content), tally);
}

function charts(tally: Tally, content: BattleContent, picks: Picks): Chart[] {
  const report = reportOf({ content, tally });
  const boss = content.monsters.find(({ id }) => id === picks.monster)?.name;
  const perFight = (id: string, title: string, usages: Usage[]): Chart => {
    const amounts = usages.map(({ owner, name, perFight: value }) => ({
      name: capitalised(name.replace(/^an? /, '')),
      note: owner === boss ? '' : owner,
      value,
    }));
    return { id, title, type: 'amounts', amounts };
  };
  const byBuild: Chart[] = [
    { id: 'weapons', title: 'By weapon', type: 'rates', rates: report.weapons },
    { id: 'classes', title: 'By class', type: 'rates', rates: report.classes },
  ];
  const { rotations, bossDraws } = report;
  return [
    perFight('damage_to_heroes', 'Damage taken', report.damageToHeroes),
    perFight('damage_to_monsters', 'Damage dealt', report.damageToMonsters),
    perFight('states', 'State use', report.states),
    perFight('actions', 'Action use', report.actions),
    {
      id: 'rotations',
      title: 'Length of fights',
      type: 'spread',
      axis: 'Rotations',
      counts: rotations.all,
    },
    {
      id: 'boss_draws',
      title: 'Boss draws',
      type: 'spread',
      axis: 'Beads drawn',
      counts: bossDraws.all,
    },
    ...(picks.builds === 'ready' ? [] : byBuild),
  ];
}

export const battleSpec: SimulationSpec<BattleContent> = {
  ...battleSimulator,
  game: 'battle',
  noun: 'fight',
  endings: { victory: { name: 'Victory' }, defeat: { name: 'Defeat', lost: true } },
  fields,
  optionalKinds: ['monsters', 'maps'],
  picksOf(setup, { maps }) {
    const { scenario = '', monsters, map, heroes, difficulty = 'standard' } = setup as BattleSetup;
    return {
      scenario,
      monster: monsters[0]?.monster ?? '',
      map: maps.find(({ name }) => name === map.name)?.id ?? '',
      players: heroes.length,
      difficulty,
    };
  },
  title: (content, picks) =>
    stagingOf(content, planOf({ ...picks, builds: 'ready' }, content, []))?.setup.title ??
    scenarioOf(content, picks).name,
  planOf,
  applyChanges(content, changes) {
    const { data } = changeSchema.array().safeParse(changes);
    return data ? applyChanges(content, data) : refuse('Only a fight’s numbers can be changed.');
  },
  parameters: (content, picks) => planParameters(content, planOf(picks, content, [])),
  mechanics: (content, picks) => planMechanics(content, planOf(picks, content, [])),
  details: (tally) => ({
    hp_over_time: hpCurves(tally),
    heat: { stood: heatOf(tally, 'stood'), hurt: heatOf(tally, 'hurt') },
  }),
  measures: (tally) => [{ id: 'wins', name: 'Win rate', ...estimateOf(tally) }],
  charts,
  formats: {
    document: (result) => battleDocument(reportOf(result)),
    csv: (results) =>
      battleCsv(results.map((one) => ({ label: one.label, report: reportOf(one) }))),
  },
};
