import { checkFight, planScenario } from '#shared/games/battle';
import { lookup, scenarios } from '#tests/support/battle';
import { openPool } from '../pool';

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

export async function measure({ runs }) {
  await using pool = openPool();
  const measurements = [];
  for (const { id, tutorial } of scenarios) {
    for (let players = 1; players <= lookup.rules.party.max_heroes; players++) {
      const [tactical, random] = await Promise.all(
        ['tactical', 'random'].map((bot) => pool.simulate({ scenario: id, players, bot }, runs)),
      );
      const [{ immune, harmless }] = checkFight(lookup, planScenario(lookup, id, players));
      const label = `${id}, ${players}`;
      measurements.push(
        ...fightTargets(label, tutorial, tactical, random),
        { name: `${label}: immune builds`, value: immune.count, unit: '', atMost: 0 },
        { name: `${label}: harmless builds`, value: harmless.count, unit: '', atMost: 0 },
      );
    }
  }
  return measurements;
}
