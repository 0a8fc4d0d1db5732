import { BOT_TITLES } from '../bots';
import { cardsOf, indexVariant } from '../content-index';
import {
  BOT_NAMES,
  MOST_COPIES,
  PLAYERS,
  type KingdomsContent,
  type KingdomsSetup,
} from '../schema';
import { seatAt } from '../state';
import { capitalised } from '#shared/kernel';
import {
  choicesOf,
  readParameters,
  type ParameterDefinition,
  type Picks,
} from '#shared/simulation/parameters';
import type { Chart, Measure, PlanField, SimulationSpec } from '#shared/simulation/spec';
import { estimateOf, histogramOf, type Estimate } from '#shared/simulation/statistics';
import { rowsOf, type Tally } from '#shared/simulation/tally';
import { kingdomsMechanics } from './mechanics';
import { kingdomsSimulator } from './simulator';
import { WIN_SHARES } from './stats';

/** How far a seat's share of wins may lie from even. */
export const SEAT_LEEWAY = 0.03;
/** By players: the most games that the winner of the first battle should go on to win. */
export const FIRST_BLOOD_LIMITS: Record<number, number> = { 2: 0.7, 3: 0.61, 4: 0.56 };
/** The most games of four in which one player should win every battle. */
export const RUNAWAY_LIMIT = 0.1;

/** The choice that defers to the first seat, or to the ruleset. */
const SAME = 'same';

const QUESTIONS = {
  formula: 'Survivor formula',
  ratios: 'Card ratios',
  bonuses: 'Contextual bonuses',
  artifacts: 'Artifact power',
  creatures: 'Creatures',
  score: 'Scoring',
};

function fields({ rulesets }: KingdomsContent): PlanField[] {
  const bots = BOT_NAMES.map((value) => ({ value, name: BOT_TITLES[value].name }));
  const sizes = Array.from({ length: PLAYERS.most - PLAYERS.least + 1 }, (_, at) => {
    return { value: PLAYERS.least + at, name: String(PLAYERS.least + at) };
  });
  return [
    { key: 'players', name: 'Players', choices: sizes, initial: PLAYERS.least },
    { key: 'bot', name: 'Seat 1', choices: bots, initial: 'tactical' },
    {
      key: 'rival',
      name: 'Other seats',
      choices: [{ value: SAME, name: 'As seat 1' }, ...bots],
      initial: SAME,
    },
    {
      key: 'ruleset',
      name: 'Ruleset',
      choices: choicesOf(rulesets),
      initial: rulesets[0]?.id ?? '',
    },
  ];
}

function definitions(content: KingdomsContent): ParameterDefinition[] {
  const names = new Map(cardsOf(content).map(({ id, name }) => [id, name]));
  type Owner = { id: string; name: string };
  const within = (group: string, kind: keyof KingdomsContent, { id, name: owner }: Owner) => {
    const prefix = content[kind].length > 1 ? `${owner}: ` : '';
    return (
      name: string,
      path: ParameterDefinition['place']['path'],
      least: number,
      most: number,
    ): ParameterDefinition => {
      return { group, name: capitalised(prefix + name), place: { kind, id, path }, least, most };
    };
  };
  return [
    ...content.rulesets.map(({ id, name }) => ({
      group: QUESTIONS.formula,
      name: content.rulesets.length > 1 ? `${name}: formula in use` : 'Formula in use',
      place: { kind: 'rulesets', id, path: ['formula'] },
      choices: choicesOf(content.formulas),
    })),
    ...content.formulas.flatMap((formula) => {
      const number = within(QUESTIONS.formula, 'formulas', formula);
      const { winner, loser } = formula;
      return [
        number(`winner’s losses in ${winner.out_of}`, ['winner', 'loses'], 0, winner.out_of),
        number(`loser’s losses in ${loser.out_of}`, ['loser', 'loses'], 0, loser.out_of),
        number('spared by Defense', ['defense_saves'], 0, 4),
      ];
    }),
    ...content.decks.flatMap((decks) => {
      const number = within(QUESTIONS.ratios, 'decks', decks);
      return (['resources', 'supply', 'hordes'] as const).flatMap((pile) =>
        decks[pile].map(({ card, count }, at) => {
          const name = `${names.get(card)} in the ${pile === 'supply' ? 'supply' : 'deck'}`;
          return number(name, [pile, at, 'count'], 0, Math.min(MOST_COPIES, 2 * count + 4));
        }),
      );
    }),
    ...content.rulesets.flatMap((ruleset) => {
      const number = within(QUESTIONS.ratios, 'rulesets', ruleset);
      return (['hordes', 'resources'] as const).flatMap((deck) => [
        number(`${deck} drawn each turn`, ['turn_draw', deck], 0, 4),
        number(`${deck} in the opening hand`, ['opening_hand', deck], 0, 8),
        ...(ruleset.catch_up ?? []).flatMap(({ players }, at) => [
          number(`${deck} for a leader of ${players}`, ['catch_up', at, 'leader', deck], 0, 4),
          number(`${deck} for the others of ${players}`, ['catch_up', at, 'others', deck], 0, 4),
        ]),
      ]);
    }),
    ...content.bonuses.map((bonus) =>
      within(QUESTIONS.bonuses, 'bonuses', bonus)('Attack', ['attack'], 0, bonus.attack + 4),
    ),
    ...content.artifacts.flatMap((artifact) => {
      const number = within(QUESTIONS.artifacts, 'artifacts', artifact);
      return (['attack', 'defense'] as const).map((stat) =>
        number(capitalised(stat), [stat], 0, artifact[stat] + 5),
      );
    }),
    ...content.creatures.flatMap((creature) => {
      const number = within(QUESTIONS.creatures, 'creatures', creature);
      return (['attack', 'defense'] as const).map((stat) =>
        number(capitalised(stat), [stat], 0, Math.min(99, creature[stat] + 5)),
      );
    }),
    ...content.rulesets.flatMap((ruleset) => {
      const number = within(QUESTIONS.score, 'rulesets', ruleset);
      return [
        number('points for an artifact', ['score', 'artifact'], 0, 12),
        number('points for a battle won', ['score', 'battle'], 0, 12),
        number('Attack in hand for a point', ['score', 'attack_per_point'], 1, 99),
      ];
    }),
  ];
}

function shareOf(shares: number | undefined, runs: number | undefined): Estimate {
  return estimateOf({ wins: (shares ?? 0) / WIN_SHARES, runs: runs ?? 0 });
}

/** Each seat's share of the wins. A shared win is split. */
export function seatShares(tally: Tally, players: number): Estimate[] {
  const shares = rowsOf(tally, 'seat_shares');
  return Array.from({ length: players }, (_, at) => shareOf(shares.get(seatAt(at)), tally.runs));
}

/** How often the first to win a battle wins the game. */
export function firstBlood(tally: Tally): Estimate {
  const rows = rowsOf(tally, 'first_blood');
  return shareOf(rows.get('shares'), rows.get('games'));
}

/** How often one player wins every battle. */
export function runaways(tally: Tally): Estimate {
  return estimateOf({ wins: rowsOf(tally, 'lead_changes').get('0') ?? 0, runs: tally.runs });
}

function playersIn({ players = PLAYERS.least }: Picks): number {
  return Number(players);
}

function measures(tally: Tally, _content: KingdomsContent, picks: Picks): [Measure, ...Measure[]] {
  const players = playersIn(picks);
  const isEven = [SAME, undefined, picks.bot].includes(picks.rival);
  const seat: Measure = { id: 'seat', name: 'Seat 1 wins', ...seatShares(tally, players)[0]! };
  const snowball: Measure = {
    id: 'first_blood',
    name: 'The first battle’s winner wins',
    ...firstBlood(tally),
  };
  const name = 'One player wins every battle';
  const runaway: Measure = { id: 'runaway', name, ...runaways(tally) };
  if (isEven) {
    seat.isSymmetric = true;
    seat.aim = [1 / players - SEAT_LEEWAY, 1 / players + SEAT_LEEWAY];
    snowball.aim = [1 / players, FIRST_BLOOD_LIMITS[players] ?? 1];
    if (players === PLAYERS.most) runaway.aim = [0, RUNAWAY_LIMIT];
  }
  return [seat, snowball, runaway];
}

function charts(tally: Tally, content: KingdomsContent, picks: Picks): Chart[] {
  const players = playersIn(picks);
  const even = 1 / players;
  const [claimed, shares] = [rowsOf(tally, 'artifact_games'), rowsOf(tally, 'artifact_shares')];
  const perGame = (table: string, items: { id: string; name: string }[], runs = tally.runs) => {
    const rows = rowsOf(tally, table);
    return items.flatMap(({ id, name }) =>
      rows.has(id) ? { name, value: (rows.get(id) ?? 0) / runs } : [],
    );
  };
  const sources = [
    { id: 'artifacts', name: 'Artifacts' },
    { id: 'battles', name: 'Battles won' },
    { id: 'army', name: 'Standing army' },
  ];
  const closures = ['accepted', 'countered', 'declined', 'lapsed'].map((id) => ({
    id,
    name: capitalised(id),
  }));
  return [
    {
      id: 'seats',
      title: 'Wins by seat',
      note: 'A shared win is split.',
      type: 'rates',
      even,
      rates: seatShares(tally, players).map((share, at) => ({ name: `Seat ${at + 1}`, ...share })),
    },
    {
      id: 'artifacts',
      title: 'Who claims an artifact wins the game',
      note: 'A late prize is often claimed by the player who is already ahead.',
      type: 'rates',
      even,
      rates: content.artifacts.flatMap(({ id, name }) =>
        claimed.has(id) ? { name, ...shareOf(shares.get(id), claimed.get(id)) } : [],
      ),
    },
    {
      id: 'margin',
      title: 'Margin of victory',
      type: 'spread',
      axis: 'Points over the runner-up',
      counts: histogramOf(rowsOf(tally, 'margin')),
    },
    {
      id: 'points',
      title: 'A player’s points',
      type: 'amounts',
      amounts: perGame('points', sources, tally.runs * players),
    },
    {
      id: 'built',
      title: 'Upgrades in a game',
      type: 'amounts',
      amounts: perGame('built', content.creatures),
    },
    {
      id: 'fallen',
      title: 'Casualties in a game',
      type: 'amounts',
      amounts: perGame('fallen', content.creatures),
    },
    {
      id: 'offers',
      title: 'Offers in a game',
      type: 'amounts',
      amounts: perGame('offers', closures),
    },
  ];
}

export const kingdomsSpec: SimulationSpec<KingdomsContent> = {
  ...kingdomsSimulator,
  game: 'kingdoms',
  noun: 'game',
  endings: { won: { name: 'One winner' }, shared: { name: 'Shared win' } },
  fields,
  picksOf(setup) {
    const { players, ruleset } = setup as KingdomsSetup;
    return { players: players.length, ...(ruleset && { ruleset }) };
  },
  planOf: ({ rival, ...picks }) => ({ ...picks, rival: rival === SAME ? undefined : rival }),
  parameters: (content) => readParameters(content, definitions(content)),
  mechanics(content, { ruleset }) {
    const rules = indexVariant(content, { ruleset: ruleset?.toString() });
    return 'reason' in rules ? [] : kingdomsMechanics(rules);
  },
  ladderPicks: { rival: 'tactical' },
  measures,
  charts,
  document: (tally, _content, picks) => ({
    seat_win_rates: seatShares(tally, playersIn(picks)).map(({ rate }) => rate),
    first_battle_win_rate: firstBlood(tally).rate,
  }),
};
