import { ATTRIBUTE_NAMES, ATTRIBUTES, randomBuild } from '../../../shared/games/battle';
import { Random } from '../../../shared/kernel';
import { codex, content, scenarios } from '../../support/battle';
import { openPool } from '../pool';
import { mean, overAllBosses, partyLedBy } from './bosses';

const SEEDED_BUILDS = 200;

function buildOf(gear, [str, dex, mnd, spr], heroClass = 'warden') {
  const backpack = ['health-potion', 'health-potion'];
  return {
    name: 'Trial',
    description: '',
    class: heroClass,
    attributes: { str, dex, mnd, spr },
    gear: { ...gear, backpack },
  };
}

/** Each weapon with each attribute at its highest, and the highest Evasion and Defense there are. */
function extremeBuilds() {
  const peaks = [
    [6, 2, 2, 2],
    [2, 6, 2, 2],
    [2, 2, 6, 2],
    [2, 2, 2, 6],
  ];
  const lopsided = codex.weapons.all.flatMap(({ id }) =>
    peaks.map((scores) =>
      buildOf({ weapon: id, armor: 'medium-armor', accessory: 'amulet-of-might' }, scores),
    ),
  );
  const defences = [
    ['medium-armor', 'round-shield'],
    ['heavy-armor', 'round-shield'],
    ['heavy-armor', 'tower-shield'],
  ];
  const fortified = codex.weapons.all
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

/** A hero with points to spare for each attribute, and the same hero with two more in it. */
const ATTRIBUTE_TRIALS = {
  str: { weapon: 'dagger', scores: [2, 3, 1, 4] },
  dex: { weapon: 'greatsword', scores: [4, 2, 1, 3] },
  mnd: { weapon: 'staff', scores: [1, 3, 2, 4] },
  spr: { weapon: 'short-sword', scores: [4, 3, 1, 2] },
};
const RAISE = 2;

function describe({ attributes, gear, class: heroClass }) {
  const { backpack, ...worn } = gear;
  return [heroClass, Object.values(attributes).join('/'), ...Object.values(worn), ...backpack].join(
    ', ',
  );
}

export async function measure({ runs }) {
  await using pool = openPool();
  const rateOf = (build, count, played = content) =>
    overAllBosses(
      pool,
      (scenario) => ({ builds: partyLedBy(build, scenario) }),
      Math.ceil(count),
      played,
    );

  const random = new Random(1);
  const seeded = Array.from({ length: SEEDED_BUILDS }, () => randomBuild(codex, random));
  const results = [];
  for (const build of [...seeded, ...extremeBuilds()])
    results.push({ build, rate: await rateOf(build, runs / 80) });
  const average = mean(results.map(({ rate }) => rate));
  // The best of many short trials is partly luck, so the leaders play again at length.
  const leaders = results.toSorted((a, b) => b.rate - a.rate).slice(0, 8);
  const rematches = [];
  for (const { build } of leaders) rematches.push({ build, rate: await rateOf(build, runs / 10) });
  const [best] = rematches.sort((a, b) => b.rate - a.rate);

  const measurements = [
    { name: `Mean of ${results.length} builds`, value: average, unit: '%' },
    { name: 'Best build', value: best.rate, unit: '%', atMost: 95, detail: describe(best.build) },
    ...codex.weapons.all.map(({ id, name }) => {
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

  const { attributes } = content.rules;
  const poorer = {
    ...content,
    rules: { ...content.rules, attributes: { ...attributes, points: attributes.points - RAISE } },
  };
  const count = runs / 10;
  // Two standard errors of a difference, at their widest.
  const noise = Number((200 * Math.sqrt(0.5 / (count * scenarios.length))).toFixed(1));
  for (const [place, attribute] of ATTRIBUTES.entries()) {
    const { weapon, scores } = ATTRIBUTE_TRIALS[attribute];
    const gear = { weapon, armor: 'medium-armor' };
    const raised = buildOf(gear, scores.with(place, scores[place] + RAISE));
    const partnered = (scenario) => ({
      builds: [buildOf(gear, scores)],
      players: scenario.intended_heroes,
    });
    const before = await overAllBosses(pool, partnered, Math.ceil(count), poorer);
    const after = await overAllBosses(
      pool,
      (scenario) => ({ builds: [raised], players: scenario.intended_heroes }),
      Math.ceil(count),
    );
    measurements.push({
      name: `${RAISE} more ${ATTRIBUTE_NAMES[attribute]}`,
      value: after - before,
      unit: 'points',
      atLeast: noise,
      detail: describe(raised),
    });
  }
  return measurements;
}
