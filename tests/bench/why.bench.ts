import { battleSpec } from '#shared/games/battle/simulation/spec';
import { clamp, Random, sumOf } from '#shared/kernel';
import * as simulation from '#shared/simulation';
import released from '#tests/goldens/0.1.0/battle/content.json';
import { mean } from './balance/bosses';
import { openPool } from './pool';

/** As many as Why plays against one run of the unchanged game. */
const LEVERS_A_FIGHT = 16;
const PRECISION = 0.03;
const TARGET = 0.5;

// The fights of release 0.1.0, so that rebalancing the shipped ones does not move the figures.
const content = battleSpec.module.contentSchema.parse(released);

const marginOf = ({ interval: [low, high] }) => (high - low) / 2;

/** The time that the work takes, and the games that it plays, which no load on the machine moves. */
async function costOf(pool, work) {
  let games = 0;
  const began = performance.now();
  await work(async (subject, studies) => {
    games += sumOf(studies, ({ runs, variants = [] }) => runs * (1 + variants.length));
    return pool.play(subject, studies);
  });
  return { time: performance.now() - began, games };
}

/** The runs that each of two independent studies needs, at these rates. */
function independentRuns(before, after) {
  const at = (rate, runs) => simulation.estimateOf({ wins: rate * runs, runs });
  let runs = 10;
  while (marginOf(simulation.differenceOf(at(before, runs), at(after, runs))) > PRECISION)
    runs += 10;
  return runs;
}

/** Plays a seeded sample of levers until each is precise, and counts the games. */
async function gamesForPrecision(pool, question, rate) {
  const steps = Random.named(1, question.picks.scenario).shuffled(
    simulation.leverSteps(battleSpec, question),
  );
  const levers = steps
    .slice(0, LEVERS_A_FIGHT)
    .map((step) => new simulation.Comparison(simulation.leverVariant(battleSpec, question, step)));
  const { games } = await costOf(pool, async (play) => {
    for (let upTo = 100, open = levers; open.length > 0; upTo += 100) {
      await simulation.playComparisons(play, battleSpec, question, open, upTo);
      open = open.filter(({ difference, refusal }) => !refusal && marginOf(difference) > PRECISION);
    }
  });
  return {
    played: games,
    alone: sumOf(levers, ({ runs, replayed }) => runs + replayed),
    independent: sumOf(
      levers,
      ({ difference }) => 2 * independentRuns(rate, clamp(rate + difference.change, 0, 1)),
    ),
  };
}

export async function measure({ runs }) {
  await using pool = openPool();
  await pool.simulate({}, 500, content);
  const fights = [];
  for (const { id } of content.scenarios.filter(({ campaign_only }) => !campaign_only)) {
    const picks = simulation.settledPicks(battleSpec, content, { scenario: id });
    const question = { content, picks, runs, seed: 1 };
    let rate;
    const study = await costOf(
      pool,
      async () => ({ rate } = await pool.simulate({ scenario: id }, runs, content)),
    );
    const levers = await costOf(pool, async (play) => {
      for await (const { levers } of simulation.explain(play, battleSpec, question)) {
        if (levers.some(({ clear }) => clear)) break;
      }
    });
    const [parameter] = battleSpec.parameters(content, picks);
    const tune = await costOf(pool, (play) =>
      simulation.tuneParameter(play, battleSpec, question, { parameter, target: TARGET }),
    );
    fights.push({
      study,
      levers,
      tune,
      games: await gamesForPrecision(pool, question, rate),
    });
  }
  const [played, alone, independent] = ['played', 'alone', 'independent'].map(
    (key) => mean(fights.map(({ games }) => games[key])) / LEVERS_A_FIGHT,
  );
  const times = (name, key, atMost) => ({
    name: `${name}, beside a study of ${runs} runs`,
    value: mean(fights.map((fight) => fight[key].time / fight.study.time)),
    unit: 'times',
    atMost,
    detail: `${fights.map((fight) => fight[key].games).join(', ')} games`,
  });
  return [
    {
      name: 'Games for a lever’s interval of ±3 points, beside two independent studies',
      value: played / independent,
      unit: 'times',
      atMost: 0.25,
      detail: `${Math.round(played)} and ${Math.round(independent)}, mean of ${fights.length * LEVERS_A_FIGHT} levers`,
    },
    {
      name: 'The same if no lever shared the unchanged game’s runs',
      value: alone / independent,
      unit: 'times',
    },
    times('The first clear lever', 'levers', 2),
    times(`Tuning the boss’s HP to ${100 * TARGET}%`, 'tune', 3),
  ];
}
