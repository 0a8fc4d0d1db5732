import { BOT_NAMES } from '../bots';
import type { AdventureContent, Story } from '../schema';
import { ENDING_TITLES } from '../text/words';
import {
  choicesOf,
  readParameters,
  type ParameterDefinition,
  type Picks,
} from '#shared/simulation/parameters';
import type { Chart, Measure, PlanField, SimulationSpec } from '#shared/simulation/spec';
import { estimateOf, histogramOf, type Estimate } from '#shared/simulation/statistics';
import { rowsOf, type Tally } from '#shared/simulation/tally';
import { adventureMechanics, USES } from './mechanics';
import { adventureSimulator, type AdventureTable } from './simulator';

/** The target range of each bot's success rate. */
export const SUCCESS_AIMS: Partial<Record<string, [number, number]>> = {
  tactical: [0.6, 0.85],
  random: [0, 0.3],
};

/** How many of the least visited events are listed. */
const RAREST = 10;

const rows: (tally: Tally, table: AdventureTable) => Map<string, number> = rowsOf;

function storyOf({ stories }: AdventureContent, { scenario }: Picks): Story | undefined {
  return stories.find(({ id }) => id === scenario) ?? stories[0];
}

function fields({ stories }: AdventureContent): PlanField[] {
  const bots = Object.entries(BOT_NAMES).map(([value, name]) => ({ value, name }));
  const choices = choicesOf(stories);
  return [
    { key: 'scenario', name: 'Story', choices, initial: stories[0]?.id ?? '' },
    { key: 'bot', name: 'Bot', choices: bots, initial: 'tactical' },
  ];
}

function definitions({ monsters, heroes, rulesets }: AdventureContent): ParameterDefinition[] {
  const numbersOf =
    (kind: keyof AdventureContent, { id, name: group }: { id: string; name: string }) =>
    (
      name: string,
      key: string | (string | number)[],
      least: number,
      most: number,
    ): ParameterDefinition => {
      const [place, needs] = [
        { kind, id, path: [key].flat() },
        kind === 'monsters' ? USES.monster(id) : undefined,
      ];
      return { group, name: `${group}: ${name}`, place, needs, least, most };
    };
  const bodyOf = (kind: 'monsters' | 'heroes', one: (typeof monsters | typeof heroes)[number]) => [
    numbersOf(kind, one)('hit points', 'hp', Math.ceil(one.hp / 2), Math.min(999, one.hp * 2)),
    numbersOf(kind, one)('armour class', 'ac', Math.max(1, one.ac - 5), Math.min(30, one.ac + 5)),
  ];
  return [
    ...monsters.flatMap((monster) => {
      const most = Math.min(999, monster.regrows * 2);
      const regrowth = numbersOf('monsters', monster)('regrowth', 'regrows', 0, most);
      const aims = monster.attacks.map(({ name, to_hit: own }, index) =>
        numbersOf('monsters', monster)(
          `${name}, to hit`,
          ['attacks', index, 'to_hit'],
          Math.min(own, 0),
          Math.max(own, 15),
        ),
      );
      return [...bodyOf('monsters', monster), ...(most > 0 ? [regrowth] : []), ...aims];
    }),
    ...heroes.flatMap((hero) => [
      ...bodyOf('heroes', hero),
      numbersOf('heroes', hero)('to hit', 'to_hit', 0, 10),
    ]),
    ...rulesets.flatMap((ruleset) => {
      const number = numbersOf('rulesets', ruleset);
      return [
        number('roll to escape', 'escape_roll', 2, 20),
        number('bleeding, in percent', 'bleed_percent', 1, 40),
        number('revival, in percent', 'revive_percent', 5, 100),
        number('hit points a level', 'hp_per_level', 0, 10),
        number('damage a level', 'damage_per_level', 0, 5),
      ];
    }),
  ];
}

/** Of the runs that fought a monster, those that beat it. */
export function recordAgainst(tally: Tally, monster: string): Estimate {
  const [wins = 0, runs = 0] = [
    rows(tally, 'beaten').get(monster),
    rows(tally, 'met').get(monster),
  ];
  return estimateOf({ wins, runs });
}

function measures(tally: Tally, content: AdventureContent, picks: Picks): [Measure, ...Measure[]] {
  const aim = SUCCESS_AIMS[String(picks.bot)];
  const bosses = content.monsters.filter(({ heads, regrows }) => heads > 1 || regrows > 0);
  return [
    { id: 'success', name: 'The party succeeds', ...estimateOf(tally), ...(aim && { aim }) },
    ...bosses.map(({ id, name }) => ({
      id: `beats_${id}`,
      name: `Fights won against ${name}`,
      ...recordAgainst(tally, id),
    })),
  ];
}

function charts(tally: Tally, content: AdventureContent, picks: Picks): Chart[] {
  const events = storyOf(content, picks)?.events ?? [];
  const [visited, fought, fell] = [
    rows(tally, 'visited'),
    rows(tally, 'fought at'),
    rows(tally, 'fell at'),
  ];
  const visits = events.map(({ id, name }) => ({
    name,
    ...estimateOf({ wins: visited.get(id) ?? 0, runs: tally.runs }),
  }));
  const encounters = events.flatMap(({ id, name }) => {
    const runs = fought.get(id) ?? 0;
    return runs > 0 ? { name, ...estimateOf({ wins: runs - (fell.get(id) ?? 0), runs }) } : [];
  });
  const used = [...rows(tally, 'used')].map(([name, times]) => ({
    name,
    value: times / tally.runs,
  }));
  const spread = (id: AdventureTable, title: string, axis: string): Chart => {
    return { id, title, type: 'spread', axis, counts: histogramOf(rows(tally, id)) };
  };
  return [
    { id: 'encounters', title: 'Encounters won', type: 'rates', rates: encounters },
    {
      id: 'rarest',
      title: 'The least visited events',
      note: `The bots reached ${visits.filter(({ wins }) => wins > 0).length} of ${events.length}.`,
      type: 'rates',
      rates: visits.sort((a, b) => a.rate - b.rate).slice(0, RAREST),
    },
    spread('events seen', 'Length of an adventure', 'Events seen'),
    spread('fights', 'Fights in an adventure', 'Fights'),
    {
      id: 'features',
      title: 'Features used in an adventure',
      type: 'amounts',
      amounts: used.sort((a, b) => b.value - a.value),
    },
  ];
}

export function unreachedEvents(story: Story | undefined, ...tallies: Tally[]): string[] {
  const visited = tallies.map((tally) => rows(tally, 'visited'));
  return (story?.events ?? [])
    .map(({ id }) => id)
    .filter((id) => !visited.some((one) => one.has(id)));
}

export const adventureSpec: SimulationSpec<AdventureContent> = {
  ...adventureSimulator,
  game: 'adventure',
  noun: 'adventure',
  endings: {
    success: { name: ENDING_TITLES.success },
    failure: { name: ENDING_TITLES.failure, lost: true },
  },
  fields,
  picksOf: (setup) => ({ scenario: (setup as { story: string }).story }),
  planOf: ({ scenario, bot }) => ({ story: scenario, bot }),
  parameters: (content) => readParameters(content, definitions(content)),
  mechanics(content, picks) {
    const story = storyOf(content, picks);
    return story ? adventureMechanics(content, story) : [];
  },
  measures,
  charts,
  document: (tally, content, picks) => ({
    unreached_events: unreachedEvents(storyOf(content, picks), tally),
  }),
};
