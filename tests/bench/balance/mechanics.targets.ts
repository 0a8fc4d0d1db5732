import { planScenario } from '#shared/games/battle';
import { inPlay } from '#shared/games/battle/simulation/in-play';
import { battleMechanics } from '#shared/games/battle/simulation/mechanics';
import { battleSimulator } from '#shared/games/battle/simulation/simulator';
import { withReplacements } from '#shared/simulation';
import { content, lookup, scenarios } from '#tests/support/battle';
import { openPool } from '../pool';

/** What each boss's question is about, by the name that `explain` gives it. */
const OWN_MECHANICS = {
  'awakened-guardian': 'Awakened Guardian’s arcs',
  broodmother: 'Broodmother’s Spill',
  'cinder-wyrm': 'Cinder Wyrm’s Throat',
  'rime-witch': 'Rime Witch’s Cold to the Touch',
  'hollow-king': 'Hollow King’s Bead Tax',
  'mirror-knight': 'Mirror Knight’s Mirrored Blow',
  mirelord: 'Engulfed',
  'walking-keep': 'Walking Keep’s Onward',
  'masked-oracle': 'Masked Oracle’s Turn the Mask',
};

export async function measure({ runs }) {
  await using pool = openPool();
  const measurements = [];
  for (const { id } of scenarios.filter(({ tutorial }) => !tutorial)) {
    const mechanics = battleMechanics(lookup, inPlay(lookup, planScenario(lookup, id), false));
    const own = mechanics.find(({ name }) => name === OWN_MECHANICS[id]);
    if (!own) throw new Error(`The scenario ${id} has no mechanic “${OWN_MECHANICS[id]}”.`);
    const [whole, without] = await Promise.all(
      [content, withReplacements(battleSimulator, content, own.items)].map(async (played) => {
        const { rate } = await pool.simulate({ scenario: id }, Math.ceil(runs / 10), played);
        return 100 * rate;
      }),
    );
    measurements.push({
      name: `Without ${own.name}`,
      value: Math.abs(without - whole),
      unit: 'points',
      atLeast: 5,
      detail: `${whole.toFixed(1)}% becomes ${without.toFixed(1)}%`,
    });
  }
  return measurements;
}
