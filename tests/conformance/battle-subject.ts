import { Random } from '#shared/kernel';
import { BEADS, createBattle, planBattle, plainBot, randomBuild } from '#shared/games/battle';
import { battle, lookup, content } from '#tests/support/battle';

export const bosses = lookup.monsters.all.filter(({ definition }) => !definition.minion);
const random = Random.named(1, 'parties');
const weapons = lookup.weapons.all;
let heroesMade = 0;

/** Takes the weapons in turn, and packs a spare so that there is something to swap. */
function nextHero() {
  const build = randomBuild(lookup, random);
  const { id: weapon, hands } = weapons[heroesMade++ % weapons.length];
  const { shield, backpack, ...worn } = build.gear;
  const gear = { ...worn, weapon, backpack: [...backpack, random.pick(weapons).id] };
  return { ...build, gear: hands === 1 && shield ? { ...gear, shield } : gear };
}

/** Every boss on every map. Party sizes rotate, so each boss and each map meets each size. */
const setups = bosses.flatMap((boss, bossIndex) =>
  lookup.maps.all.map((map, mapIndex) => {
    const size = 1 + ((bossIndex + mapIndex) % lookup.rules.party.max_heroes);
    const setup = planBattle(lookup, {
      scenario: lookup.rules.quick_battle,
      monster: boss.id,
      map: map.id,
      heroes: Array.from({ length: size }, nextHero),
      houseRules: { draw_each_turn: random.below(3) === 0 },
    });
    // Random heroes seldom live to see a second phase, so some get a head start.
    if (random.below(3) > 0) {
      for (const hero of setup.heroes) Object.assign(hero, { max_hp: 8, stats: { power: 2 } });
      setup.monsters[0].max_hp = 6;
    }
    return setup;
  }),
);

const fighter = plainBot(battle);

export const battleSubject = {
  game: battle,
  setups,
  maxInputs: 50,
  choose: (state, seat, chance) =>
    chance.below(3) === 0
      ? fighter.choose(battle.view(state, [seat]), seat, chance)
      : battle.randomInput(state, seat, chance),
  withOtherSecrets(state, _seats, chance, { events }) {
    const monster = state.creatures.find(({ kind }) => kind === 'monster');
    const draws = events.some(
      ({ type, creature }) =>
        (type === 'beads_drawn' || type === 'peeked') && creature === monster.id,
    );
    if (!draws) monster.forcedDraws = [chance.pick(BEADS)];
    return state;
  },
  content,
  create: createBattle,
  withOtherContent: (_state, setup) => ({
    ...content,
    monsters: content.monsters.map((monster) =>
      monster.minion || monster.id === setup.monsters[0].monster ? monster : { ...monster, hp: 77 },
    ),
    campaigns: content.campaigns.map((campaign) => ({ ...campaign, description: 'Another.' })),
  }),
};
