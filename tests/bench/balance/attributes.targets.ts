import { ATTRIBUTE_NAMES, ATTRIBUTES } from '#shared/games/battle';
import { content, scenarios } from '#tests/support/battle';
import { openPool } from '../pool';
import { overAllBosses } from './bosses';
import { buildOf, describe } from './trial-builds';

/** A hero with points to spare for each attribute, and the same hero with two more in it. */
const ATTRIBUTE_TRIALS = {
  str: { weapon: 'dagger', scores: [1, 4, 1, 4] },
  dex: { weapon: 'greatsword', scores: [4, 2, 1, 3] },
  mnd: { weapon: 'staff', scores: [1, 3, 2, 4] },
  spr: { weapon: 'short-sword', scores: [4, 3, 1, 2] },
};
const RAISE = 2;

export async function measure({ runs }) {
  await using pool = openPool();
  const measurements = [];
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
