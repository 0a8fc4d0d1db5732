import { describe, expect, test } from 'vitest';
import { content, fightWith, monsterUsing } from '#tests/support/adventure';

const ROUNDS = 3000;

/** One hero stands up to one attack, round after round, and both are patched up in between. */
function endure(monster, attack, rounds = ROUNDS) {
  const outing = fightWith([monster], { party: ['monk'], items: [monsterUsing(monster, attack)] });
  const [hero, foe] = [outing.hero('monk'), outing.state.fight.monsters[0]];
  foe.maxHp = 9999;
  while (outing.state.fight.round <= rounds) {
    [hero.hp, foe.hp] = [9999, 9999];
    outing.play({ type: 'act', feature: 'quarterstaff', target: foe.id });
  }
  const blows = outing.of('blow').filter(({ actor }) => actor.id === foe.id);
  return { outing, blows, hits: blows.filter(({ roll }) => roll) };
}

/** Within four standard errors. */
function expectRate(count, tries, rate) {
  expect(tries).toBeGreaterThan(1000);
  expect(Math.abs(count / tries - rate)).toBeLessThan(4 * Math.sqrt((rate * (1 - rate)) / tries));
}

test.each([
  ['hydra', 'Bite', 8, 10, 5],
  ['hydra', 'Fire Breath', 0, 12, 5],
  ['hydra', 'Multi-attack', 0, 8, 2],
  ['crocodile', 'Bite', 4, 10, 2],
  ['crocodile', 'Tail Whip', 0, 8, 1],
  ['crocodile', 'Stomp', 0, 6, 1],
  ['ape', 'Fist', 5, 6, 3],
  ['ape', 'Rock Throw', 5, 6, 3],
  ['ape', 'Feral Bite', 8, 10, 4],
  ['cannibal', 'Cleaver', 3, 6, 1],
])('the %s’s %s is +%i to hit, for 1d%i+%i', (monster, attack, bonus, sides, plus) => {
  const { blows, hits } = endure(monster, attack, 1500);
  const plain = hits.filter(({ result }) => result === 'hit').map(({ amount }) => amount);
  const faces = Array.from({ length: sides }, (_, face) => face + 1 + plus);
  expect([...new Set(plain)].sort((a, b) => a - b)).toEqual(faces);
  expect(new Set(blows.map(({ aim }) => aim.bonus))).toEqual(new Set([bonus]));
  expectRate(hits.length, blows.length, (21 - 17 + bonus) / 20);
});

test('larger kinds of monster make the same attacks as their kin', () => {
  const attacksOf = (id) => content.monsters.find((monster) => monster.id === id).attacks;
  expect(attacksOf('old-crocodile')).toEqual(attacksOf('crocodile'));
  expect(attacksOf('grey-ape')).toEqual(attacksOf('ape'));
  expect(attacksOf('marrow')).toMatchObject([{ to_hit: 3, damage: '1d6+1' }]);
});

describe('the Crocodile', () => {
  test('Tail Whip stuns on 30% of hits, and each stun costs one turn', () => {
    const { outing, hits } = endure('crocodile', 'Tail Whip', 6000);
    const stuns = outing.of('condition').filter(({ on }) => on);
    expectRate(stuns.length, hits.length, 0.3);
    expect(outing.of('stalled')).toHaveLength(stuns.length);
  });

  test('every Bite grapples, and the victim gets free on 12 or more: 45% of turns', () => {
    const { outing, hits } = endure('crocodile', 'Bite');
    const tries = outing.of('escape');
    expect(outing.of('condition').filter(({ on }) => on)).toHaveLength(hits.length);
    expect(tries.every(({ die, freed }) => freed === die >= 12)).toBe(true);
    expectRate(tries.filter(({ freed }) => freed).length, tries.length, 0.45);
  });

  test('a held hero makes no attack, and is let go when the Crocodile falls', () => {
    const items = [monsterUsing('crocodile', 'Bite')];
    const outing = fightWith(['crocodile', 'cannibal'], { party: ['monk', 'wizard'], items });
    const [crocodile] = outing.state.fight.monsters;
    crocodile.intent.target = 'monk';
    outing.load([1, 20], [1, 20], [15, 20], [1, 10], [1, 20], [11, 20], [15, 20], [10, 10]);
    outing.press('Quarterstaff');
    outing.press('Fire Bolt');
    expect(outing.view).toMatchObject({ active: 'wizard', round: 2 });
    expect(outing.view.heroes[0].conditions).toEqual(['grappled']);

    crocodile.hp = 1;
    outing.press('Fire Bolt', crocodile.id);
    expect(outing.view).toMatchObject({ active: 'monk', heroes: [{ conditions: [] }, {}] });
    expect(outing.of('escape')).toHaveLength(1);
  });
});

describe('the Ape', () => {
  test('Feral Bite bleeds on 30% of hits', () => {
    const { outing, hits } = endure('ape', 'Feral Bite');
    expectRate(outing.of('condition').filter(({ on }) => on).length, hits.length, 0.3);
  });

  test('bleeding takes a tenth of maximum hit points, rounded up, for two turns', () => {
    const items = [monsterUsing('ape', 'Feral Bite')];
    const outing = fightWith(['ape'], { party: ['wizard'], items });
    outing.load([1, 20], [10, 20], [1, 10], [30, 100]);
    for (let turn = 0; turn < 4; turn++) outing.press('Fire Bolt');
    expect(outing.of('hurt').map(({ cause, amount }) => [cause, amount])).toEqual([
      ['bleeding', 3],
      ['bleeding', 3],
    ]);
  });
});

describe('the Hydra', () => {
  const { hp: whole, regrows } = content.monsters.find(({ id }) => id === 'hydra');
  const hydraAt = (hp) =>
    fightWith([{ monster: 'hydra', wounds: whole - hp }], {
      party: ['wizard'],
      items: [monsterUsing('hydra', 'Multi-attack')],
    });
  const CHILL = [
    [19, 20],
    [1, 8],
  ];

  test.each([
    [Math.floor((whole * 2) / 3) + 1, 3],
    [Math.floor((whole * 2) / 3), 2],
    [Math.floor(whole / 3) + 1, 2],
    [Math.floor(whole / 3), 1],
  ])('at %i hit points it has %i heads, and Multi-attack rolls once for each', (hp, heads) => {
    const outing = hydraAt(hp + 1).load(...CHILL);
    const blows = outing.press('Chill Touch').filter(({ attack }) => attack === 'Multi-attack');
    expect(outing.view.monsters[0]).toMatchObject({ hp, heads });
    expect(blows).toHaveLength(heads);
  });

  test('it heals and regrows heads as its turn begins, unless Chill Touch hit it since its last', () => {
    const low = Math.floor(whole / 3);
    const outing = hydraAt(low + 1).load(...CHILL);
    outing.press('Chill Touch');
    expect(outing.view.monsters[0]).toMatchObject({ hp: low, heads: 1, regrows: false });
    outing.press('Chill Touch');
    expect(outing.view.monsters[0]).toMatchObject({ hp: low + regrows, heads: 2, regrows: true });
    expect(outing.of('heads').map(({ change }) => change)).toEqual([-1, 1]);
  });

  test('Fire Breath rolls against each standing hero', () => {
    const items = [monsterUsing('hydra', 'Fire Breath')];
    const outing = fightWith(['hydra'], { opening: 'ambush', items });
    expect(outing.of('blow').map(({ target }) => target.id)).toEqual(outing.party);
  });
});
