import { scenarios } from '#tests/support/battle';
import { openPool } from '../pool';
import { idleTarget } from './figures';

export async function measure({ runs }) {
  await using pool = openPool();
  const measurements = [];
  for (const { id, tutorial } of scenarios) {
    const play = (bot, difficulty, share) =>
      pool.simulate({ scenario: id, bot, difficulty }, Math.ceil(runs / share));
    const [expert, heroic, standard, expertAtStandard] = await Promise.all([
      play('expert', 'heroic', 20),
      play('tactical', 'heroic', 10),
      play('tactical', 'standard', 10),
      play('expert', 'standard', 100),
    ]);
    measurements.push(
      {
        name: `${id}: expert wins Heroic`,
        value: 100 * expert.rate,
        unit: '%',
        atLeast: 35,
        atMost: 80,
      },
      {
        name: `${id}: tactical, Standard over Heroic`,
        value: 100 * (standard.rate - heroic.rate),
        unit: 'points',
        atLeast: 20,
      },
      idleTarget(`${id}, Heroic: expert`, tutorial, expert),
      idleTarget(`${id}, Heroic: tactical`, tutorial, heroic),
      idleTarget(`${id}, Standard: expert`, tutorial, expertAtStandard),
    );
  }
  return measurements;
}
