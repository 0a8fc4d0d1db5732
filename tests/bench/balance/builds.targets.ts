import { randomBuild } from '#shared/games/battle';
import { Random } from '#shared/kernel';
import { lookup } from '#tests/support/battle';
import { openPool } from '../pool';
import { mean, overAllBosses, partyLedBy } from './bosses';
import { buildOf, describe } from './trial-builds';

const SEEDED_BUILDS = 200;

/** Each weapon with each attribute at its highest, and the highest Evasion and Defense there are. */
function extremeBuilds() {
  const peaks = [
    [6, 2, 2, 2],
    [2, 6, 2, 2],
    [2, 2, 6, 2],
    [2, 2, 2, 6],
  ];
  const lopsided = lookup.weapons.all.flatMap(({ id }) =>
    peaks.map((scores) =>
      buildOf({ weapon: id, armor: 'medium-armor', accessory: 'amulet-of-might' }, scores),
    ),
  );
  const defences = [
    ['medium-armor', 'round-shield'],
    ['heavy-armor', 'round-shield'],
    ['heavy-armor', 'tower-shield'],
  ];
  const fortified = lookup.weapons.all
    .filter(({ hands }) => hands === 1)
    .flatMap(({ id }) =>
      defences.flatMap(([armor, shield]) =>
        [
          [1, 6, 1, 4],
          [1, 4, 1, 6],
        ].map((scores) =>
          buildOf({ weapon: id, armor, shield, accessory: 'ring-of-speed' }, scores),
        ),
      ),
    );
  return [...lopsided, ...fortified];
}

export async function measure({ runs }) {
  await using pool = openPool();
  const rateOf = (build, count) =>
    overAllBosses(pool, (scenario) => ({ builds: partyLedBy(build, scenario) }), Math.ceil(count));

  const random = new Random(1);
  const seeded = Array.from({ length: SEEDED_BUILDS }, () => randomBuild(lookup, random));
  const results = [];
  for (const build of [...seeded, ...extremeBuilds()])
    results.push({ build, rate: await rateOf(build, runs / 400) });
  const average = mean(results.map(({ rate }) => rate));
  // The best of many short trials is partly luck, so the leaders play again at length.
  const leaders = results.toSorted((a, b) => b.rate - a.rate).slice(0, 8);
  const rematches = [];
  for (const { build } of leaders) rematches.push({ build, rate: await rateOf(build, runs / 100) });
  const [best] = rematches.sort((a, b) => b.rate - a.rate);

  return [
    { name: `Mean of ${results.length} builds`, value: average, unit: '%' },
    { name: 'Best build', value: best.rate, unit: '%', atMost: 95, detail: describe(best.build) },
    ...lookup.weapons.all.map(({ id, name }) => {
      const rates = results.filter(({ build }) => build.gear.weapon === id).map(({ rate }) => rate);
      return {
        name: `${name}, from the mean`,
        value: mean(rates) - average,
        unit: 'points',
        atLeast: -12,
        atMost: 12,
        detail: `${rates.length} builds`,
      };
    }),
  ];
}
