import { kingdomsModel } from '#shared/games/kingdoms/editing/model';
import { BOT_TITLES, kingdomsSimulator, PLAIN_BOTS } from '#shared/games/kingdoms';
import { FIRST_BLOOD_LIMIT, firstBlood } from '#shared/games/kingdoms/simulation/spec';
import { SEAT_LEEWAY, seatShares } from '#shared/games/kingdoms/simulation/spec';
import { playRuns } from '#shared/simulation/study';
import { shippedContent } from '#tests/support/content';

/** The targets are stated over this many games, so `--runs` can only add to them. */
const LEAST_RUNS = 10_000;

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
    share('The first battle’s winner, of two', firstBlood(tables.get(2)), {
      atMost: points(FIRST_BLOOD_LIMIT),
    }),
    share('The first battle’s winner, of three', firstBlood(tables.get(3))),
    share('The first battle’s winner, of four', firstBlood(tables.get(4))),
  ];
}
