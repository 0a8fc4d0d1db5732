import { kingdomsModel } from '#shared/games/kingdoms/editing/model';
import { BOT_TITLES, kingdomsSimulator, PLAIN_BOTS } from '#shared/games/kingdoms';
import { FIRST_BLOOD_LIMITS, firstBlood, runaways } from '#shared/games/kingdoms/simulation/spec';
import { RUNAWAY_LIMIT, SEAT_LEEWAY, seatShares } from '#shared/games/kingdoms/simulation/spec';
import { sumOf } from '#shared/kernel';
import { playRuns } from '#shared/simulation/study';
import { shippedContent } from '#tests/support/content';

/** The targets are stated over this many games, so `--runs` can only add to them. */
const LEAST_RUNS = 10_000;

/** By players: the trades in a game of 0.1.0, whose bots declined nine offers in ten. */
const LEAST_TRADES = { 2: 0.41, 3: 0.89, 4: 1.36 };

const share = (name, { rate }, rest) => ({ name, value: rate * 100, unit: '%', ...rest });
const points = (rate) => Math.round(rate * 1000) / 10;

export function measure({ runs }) {
  const content = shippedContent(kingdomsModel);
  const play = (plan) => {
    const experiment = kingdomsSimulator.prepare(content, kingdomsSimulator.planSchema.parse(plan));
    return playRuns(experiment, { seed: 1, first: 0, count: Math.max(runs, LEAST_RUNS) });
  };
  const duel = (bot, rival) => seatShares(play({ bot, rival }), 2);

  const tables = new Map([2, 3, 4].map((players) => [players, play({ players })]));
  const seats = [...tables].flatMap(([players, tally]) =>
    seatShares(tally, players).map((estimate, at) =>
      share(`Seat ${at + 1} of ${players}`, estimate, {
        atLeast: points(1 / players - SEAT_LEEWAY),
        atMost: points(1 / players + SEAT_LEEWAY),
      }),
    ),
  );

  const results = PLAIN_BOTS.flatMap((bot, at) =>
    PLAIN_BOTS.slice(at + 1).flatMap((rival) => {
      const [ours, theirs] = duel(bot, rival);
      return [
        { bot, rival, ...ours },
        { bot: rival, rival: bot, ...theirs },
      ];
    }),
  );
  const plain = PLAIN_BOTS.map((bot) => {
    const own = results.filter((result) => result.bot === bot).sort((a, b) => a.rate - b.rate);
    const detail = own.map(({ rival, rate }) => `${BOT_TITLES[rival].name} ${points(rate)}%`);
    const name = `${BOT_TITLES[bot].name}, in its worst plain pairing`;
    return share(name, own[0], { atMost: 60, detail: detail.join(', ') });
  });

  return [
    ...seats,
    share('Tactical against Random', duel('tactical', 'random')[0], { atLeast: 80 }),
    ...PLAIN_BOTS.map((bot) =>
      share(`Tactical against ${BOT_TITLES[bot].name}`, duel('tactical', bot)[0]),
    ),
    ...plain,
    ...[...tables].map(([players, tally]) =>
      share(`The first battle’s winner, of ${players}`, firstBlood(tally), {
        atMost: points(FIRST_BLOOD_LIMITS[players]),
      }),
    ),
    share('One of 4 wins every battle', runaways(tables.get(4)), { atMost: points(RUNAWAY_LIMIT) }),
    ...[...tables].flatMap(([players, tally]) => {
      const { accepted } = tally.tables.offers;
      const rate = accepted / sumOf(Object.values(tally.tables.offers), (count) => count);
      return [
        share(`Offers accepted, with ${players}`, { rate }, { atLeast: 33.4 }),
        {
          name: `Trades in a game of ${players}`,
          value: accepted / tally.runs,
          unit: '',
          atLeast: LEAST_TRADES[players],
        },
      ];
    }),
  ];
}
