import { lookup } from '#tests/support/battle';
import { openPool } from '../pool';
import { overAllBosses } from './bosses';

const archer = lookup.heroes.all.find(
  ({ gear }) => lookup.weapons.get(gear.weapon).family === 'ranged',
);

export async function measure({ runs }) {
  await using pool = openPool();
  const own = () => ({});
  const archers = ({ intended_heroes }) => ({ builds: [archer], players: intended_heroes });
  const rateOf = (bot, party = own) =>
    overAllBosses(pool, (scenario) => ({ bot, ...party(scenario) }), Math.ceil(runs / 20));
  const tactical = await rateOf('tactical');
  const lead = (name, atLeast, ours, theirs) => ({
    name,
    value: ours - theirs,
    unit: 'points',
    atLeast,
    detail: `${ours.toFixed(1)}% and ${theirs.toFixed(1)}%`,
  });
  return [
    lead('Tactical over plain', 15, tactical, await rateOf('plain')),
    lead('Tactical over itself without bead counts', 5, tactical, await rateOf('forgetful')),
    lead('Tactical over looping Rest and Heal', 0, tactical, await rateOf('resting')),
    lead('Tactical over kiting', 0, tactical, await rateOf('kiting')),
    lead(
      'Tactical over kiting, all archers',
      0,
      await rateOf('tactical', archers),
      await rateOf('kiting', archers),
    ),
  ];
}
