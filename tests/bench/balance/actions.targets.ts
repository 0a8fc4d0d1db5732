import { battleBots, buildSheet, planBattle, randomBuild } from '#shared/games/battle';
import { playOut, Random } from '#shared/kernel';
import { battle, lookup, scenarios } from '#tests/support/battle';

/** In how many of its fights a hero uses each action of its weapon and class, over random pairs. */
export function measure({ runs }) {
  const bot = battleBots.tactical(battle);
  const random = new Random(1);
  const ids = [...lookup.weapons.all, ...lookup.classes.all].flatMap(({ actions }) => actions);
  const counts = new Map(ids.map((id) => [id, { had: 0, used: 0 }]));
  for (let seed = 0; seed < runs / 2; seed++) {
    const heroes = [randomBuild(lookup, random), randomBuild(lookup, random)];
    const setup = planBattle(lookup, { scenario: scenarios[seed % scenarios.length].id, heroes });
    const taken = new Set();
    const onEvent = ({ type, creature, action }) =>
      type === 'action_taken' && taken.add(`${creature} ${action}`);
    playOut(battle, { setup, seed, botFor: () => bot, maxInputs: 1000, onEvent });
    for (const hero of setup.heroes) {
      for (const { id } of buildSheet(lookup, hero.build).actions) {
        const count = counts.get(id);
        if (!count) continue;
        count.had++;
        if (taken.has(`${hero.id} ${id}`)) count.used++;
      }
    }
  }
  return [...counts].map(([id, { had, used }]) => ({
    name: `${lookup.actions.get(id).name} is used`,
    value: (100 * used) / had,
    unit: '%',
    atLeast: 10,
    detail: `of ${had} fights`,
  }));
}
