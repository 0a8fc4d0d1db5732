import { checkFight, contentSchema, planScenario } from '#shared/games/battle';
import released from '#tests/goldens/0.1.0/battle/content.json';
import { lookup, scenarios } from '#tests/support/battle';
import { openPool } from '../pool';
import { mean } from './bosses';
import { idleTarget, meanRotations, storyTarget } from './figures';

/** The targets that every fight must meet, given what `tactical` and `random` did in it. */
export function fightTargets(label, tutorial, tactical, random) {
  const stalls = Math.max(
    ...[tactical, random].map(({ outcomes, runs }) => (outcomes.stalled ?? 0) / runs),
  );
  return [
    {
      name: `${label}: tactical wins`,
      value: 100 * tactical.rate,
      unit: '%',
      atLeast: 55,
      atMost: tutorial ? 95 : 85,
    },
    {
      name: `${label}: random wins`,
      value: 100 * random.rate,
      unit: '%',
      atMost: tutorial ? undefined : 19.99,
    },
    { name: `${label}: stalls`, value: 100 * stalls, unit: '%', atMost: 0.99 },
    {
      name: `${label}: median boss draws`,
      value: tactical.bossDraws.median,
      unit: '',
      atLeast: tutorial ? 4 : 6,
    },
  ];
}

async function lengthAtRelease(pool, runs) {
  const content = contentSchema.parse(released);
  const fights = content.scenarios.filter(({ campaign_only }) => !campaign_only);
  const reports = await Promise.all(
    fights.map(({ id }) => pool.simulate({ scenario: id, players: 2 }, runs, content)),
  );
  return mean(reports.map(meanRotations));
}

export async function measure({ runs }) {
  await using pool = openPool();
  const measurements = [];
  const lengthsOfTwo = [];
  for (const { id, tutorial } of scenarios) {
    const lengths = [];
    for (let players = 1; players <= lookup.rules.party.max_heroes; players++) {
      const play = (plan, share) =>
        pool.simulate({ scenario: id, players, ...plan }, Math.ceil(runs / share));
      // The tutorial is quick to play, and its rate is near the top of its range.
      const [tactical, random, story] = await Promise.all([
        play({}, tutorial ? 1 : 5),
        play({ bot: 'random' }, 20),
        play({ difficulty: 'story' }, 20),
      ]);
      const [{ immune, harmless }] = checkFight(lookup, planScenario(lookup, id, players));
      const label = `${id}, ${players}`;
      lengths[players] = meanRotations(tactical);
      measurements.push(
        ...fightTargets(label, tutorial, tactical, random),
        storyTarget(label, story),
        idleTarget(`${label}: tactical`, tutorial, tactical),
        { name: `${label}: immune builds`, value: immune.count, unit: '', atMost: 0 },
        { name: `${label}: harmless builds`, value: harmless.count, unit: '', atMost: 0 },
      );
    }
    lengthsOfTwo.push(lengths[2]);
    measurements.push({
      name: `${id}: rotations of four, beside two`,
      value: lengths[4] / lengths[2],
      unit: 'times',
      atMost: 1.25,
      detail: `${lengths[4].toFixed(1)} and ${lengths[2].toFixed(1)}`,
    });
  }
  const before = await lengthAtRelease(pool, Math.ceil(runs / 10));
  measurements.push({
    name: 'Rotations of two, beside release 0.1.0',
    value: mean(lengthsOfTwo) / before,
    unit: 'times',
    atMost: 1,
    detail: `${mean(lengthsOfTwo).toFixed(1)} and ${before.toFixed(1)}`,
  });
  return measurements;
}
