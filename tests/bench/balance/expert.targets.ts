import { battleSimulator } from '#shared/games/battle/simulation/simulator';
import { kingdomsSimulator } from '#shared/games/kingdoms';
import { kingdomsModel } from '#shared/games/kingdoms/editing/model';
import { seatShares } from '#shared/games/kingdoms/simulation/spec';
import { percent, sumOf } from '#shared/kernel';
import { playRuns } from '#shared/simulation/study';
import { shippedContent } from '#tests/support/content';
import { content, scenarios } from '#tests/support/released-fights';

/** The targets are stated over these many runs. `--runs` can only take from them. */
const RUNS = { fight: 50, kingdoms: 400 };
/** `tactical` plays this many times as many, so that it is timed warm. */
const QUICK_RUNS = 10;

function play(simulator, content, plan, count) {
  const experiment = simulator.prepare(content, simulator.planSchema.parse(plan));
  const before = process.threadCpuUsage();
  const tally = playRuns(experiment, { seed: 1, first: 0, count });
  return { tally, milliseconds: process.threadCpuUsage(before).user / 1000 / count };
}

export function measure({ runs }) {
  const count = Math.min(runs, RUNS.fight);
  const results = scenarios.map(({ id }) => {
    const by = (bot, times) => play(battleSimulator, content, { scenario: id, bot }, times * count);
    return { expert: by('expert', 1), tactical: by('tactical', QUICK_RUNS) };
  });
  const rateOf = ({ tally }) => (tally.outcomes.victory ?? 0) / tally.runs;
  const mean = (bot, figure) => sumOf(results, (result) => figure(result[bot])) / results.length;
  const cost = (bot) => mean(bot, ({ milliseconds }) => milliseconds);

  const duel = { bot: 'expert', rival: 'tactical' };
  const games = Math.min(8 * runs, RUNS.kingdoms);
  const kingdoms = play(kingdomsSimulator, shippedContent(kingdomsModel), duel, games);
  return [
    {
      name: 'Expert wins the eight fights of 0.1.0',
      value: 100 * mean('expert', rateOf),
      unit: '%',
      atLeast: 95,
      detail: `${results.map(({ expert }) => percent(rateOf(expert))).join(', ')}; tactical ${percent(mean('tactical', rateOf), 1)}`,
    },
    {
      name: 'An expert’s fight, beside tactical’s',
      value: cost('expert') / cost('tactical'),
      unit: 'times',
      atMost: 400,
      detail: `${cost('expert').toFixed(0)} ms and ${cost('tactical').toFixed(2)} ms`,
    },
    {
      name: 'Expert against Tactical in Kingdoms',
      value: 100 * seatShares(kingdoms.tally, 2)[0].rate,
      unit: '%',
      atLeast: 55,
      detail: `${games} games of ${kingdoms.milliseconds.toFixed(0)} ms`,
    },
  ];
}
