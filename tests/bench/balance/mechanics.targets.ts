import { indexContent, planScenario } from '#shared/games/battle';
import { inPlay } from '#shared/games/battle/simulation/in-play';
import { battleMechanics } from '#shared/games/battle/simulation/mechanics';
import { battleSimulator } from '#shared/games/battle/simulation/simulator';
import { withReplacements } from '#shared/simulation';
import { content, scenarios } from '#tests/support/battle';
import { openPool } from '../pool';

/** What each boss's question is about, by the names that `explain` gives. */
const OWN_MECHANICS = {
  'awakened-guardian': ['Awakened Guardian’s arcs'],
  broodmother: ['Broodmother’s Spill'],
  'cinder-wyrm': ['Cinder Wyrm’s Throat', 'Cinder Wyrm’s Tail'],
  'rime-witch': ['Rime Witch’s Cold to the Touch'],
  'hollow-king': ['Hollow King’s Bead Tax'],
  'mirror-knight': ['Mirror Knight’s Mirrored Blow'],
  mirelord: ['Engulfed'],
  'walking-keep': ['Walking Keep’s Onward'],
  'masked-oracle': ['Masked Oracle’s Turn the Mask'],
};

function without(played, scenario, name) {
  const lookup = indexContent(played);
  const cast = inPlay(lookup, planScenario(lookup, scenario), false);
  const mechanic = battleMechanics(lookup, cast).find((one) => one.name === name);
  if (!mechanic) throw new Error(`The scenario ${scenario} has no mechanic “${name}”.`);
  return withReplacements(battleSimulator, played, mechanic.items);
}

export async function measure({ runs }) {
  await using pool = openPool();
  const measurements = [];
  for (const { id } of scenarios.filter(({ tutorial }) => !tutorial)) {
    const names = OWN_MECHANICS[id];
    const stripped = names.reduce((played, name) => without(played, id, name), content);
    const [before, after] = await Promise.all(
      [content, stripped].map(async (played) => {
        const { rate } = await pool.simulate({ scenario: id }, Math.ceil(runs / 4), played);
        return 100 * rate;
      }),
    );
    measurements.push({
      name: `Without ${names.join(' and ')}`,
      value: Math.abs(after - before),
      unit: 'points',
      atLeast: 5,
      detail: `${before.toFixed(1)}% becomes ${after.toFixed(1)}%`,
    });
  }
  return measurements;
}
