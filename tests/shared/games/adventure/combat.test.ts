import { expect, test } from 'vitest';
import { readDice } from '#shared/tabletop/dice';
import { content, fightWith, monsterUsing } from '#tests/support/adventure';

const blowsOf = (events) => events.filter(({ type }) => type === 'blow');
const BITER = [monsterUsing('hydra', 'Bite')];

test('four heroes have the stated numbers, three features for fights and one for the story', () => {
  expect(content.heroes.map(({ calling, hp, ac, to_hit }) => [calling, hp, ac, to_hit])).toEqual([
    ['Human Barbarian', 30, 17, 4],
    ['Elf Monk', 40, 17, 4],
    ['Tiefling Rogue', 30, 16, 4],
    ['Gnome Wizard', 25, 14, 4],
  ]);
  for (const { features } of content.heroes) {
    const skills = features.filter(({ type }) => type === 'skill');
    expect(skills.length).toBeGreaterThanOrEqual(1);
    expect(features.length - skills.length).toBeGreaterThanOrEqual(3);
  }
});

test('each hero acts in order, and then the monsters', () => {
  const outing = fightWith(['ape', 'crocodile']).load();
  const input = outing.option('Greataxe').targets[0].input;
  expect(outing.game.check(outing.state, 'monk', input).reason).toBe('It is Hild’s turn.');
  for (const attack of ['Greataxe', 'Quarterstaff', 'Twin Daggers', 'Fire Bolt'])
    outing.press(attack);
  expect(outing.of('turn').map(({ actor }) => actor.name)).toEqual([
    ...['Hild', 'Sefa', 'Vesper', 'Odo'],
    ...['Carnivorous Ape', 'Crocodile', 'Hild'],
  ]);
});

test('in an ambush the monsters strike first, and taken by surprise they lose a turn', () => {
  expect(fightWith(['ape'], { opening: 'ambush' }).of('turn')[0].actor.id).toBe('ape#1');
  const outing = fightWith(['ape'], { opening: 'surprise', party: ['monk'] });
  expect(blowsOf(outing.press('Quarterstaff'))).toHaveLength(1);
  expect(blowsOf(outing.press('Quarterstaff'))).toHaveLength(2);
});

test('a roll that equals the armour class hits, and the console writes it out', () => {
  const { ac } = fightWith(['ape']).view.monsters[0];
  const swing = (...dice) => {
    const outing = fightWith(['ape']).load(...dice);
    outing.press('Greataxe');
    return outing.console.at(-1).text;
  };
  const aim = (die) =>
    `Hild, Greataxe on Carnivorous Ape: d20 [${die}] +4 = ${die + 4} against AC ${ac}`;
  expect(swing([ac - 5, 20])).toBe(`${aim(ac - 5)}, miss.`);
  expect(swing([ac - 4, 20], [7, 12])).toBe(`${aim(ac - 4)}, hit. 1d12+2 [7] = 9 damage.`);
  expect(swing([20, 20], [7, 12], [3, 12])).toBe(
    `${aim(20)}, critical hit. 2d12+2 [7, 3] = 12 damage.`,
  );
});

test('a 1 misses whatever the armour class', () => {
  const value = { ...content.monsters.find(({ id }) => id === 'ape'), ac: 1 };
  const outing = fightWith(['ape'], { items: [{ kind: 'monsters', value }] }).load([1, 20]);
  expect(outing.option('Greataxe').targets[0].detail).toBe('95% to hit');
  expect(blowsOf(outing.press('Greataxe'))[0].result).toBe('miss');
});

test('each blow of a flurry rolls by itself, and those left over go to the next monster', () => {
  const outing = fightWith([{ monster: 'ape', wounds: 900 }, 'ape'], { party: ['monk', 'rogue'] });
  outing.load([2, 20], [15, 20], [1, 6], [16, 20], [4, 6]);
  expect(
    blowsOf(outing.press('Flurry of Blows')).map((blow) => [blow.target.id, blow.amount]),
  ).toEqual([
    ['ape#1', 0],
    ['ape#1', 3],
    ['ape#2', 6],
  ]);
});

test('Rage is free, adds to damage and halves what is taken, for three rounds', () => {
  const outing = fightWith(['hydra'], { party: ['barbarian'], items: BITER });
  outing.press('Rage');
  expect(outing.option('Rage').reason).toBe('Hild is raging already.');
  const exchange = () => {
    outing.load([15, 20], [1, 12], [15, 20], [2, 10]);
    return blowsOf(outing.press('Greataxe')).map(({ amount }) => amount);
  };
  expect([exchange(), exchange(), exchange(), exchange()]).toEqual([
    [5, 3],
    [5, 3],
    [5, 3],
    [3, 7],
  ]);
});

test('a monster does what it showed, unless Bellow draws the attack', () => {
  const strike = (...first) => {
    const outing = fightWith(['hydra'], { party: ['barbarian', 'wizard'], items: BITER });
    for (const label of first) outing.press(label);
    const shown = outing.view.monsters[0].intent.text;
    outing.press('Greataxe');
    return [shown, blowsOf(outing.press('Fire Bolt')).at(-1).target.name];
  };
  expect(strike()).toEqual(['Bite on Odo', 'Odo']);
  expect(strike('Bellow')).toEqual(['Bite on Hild', 'Hild']);
});

test('Sneak Attack needs a monster that was hit this round', () => {
  const after = (...dice) => {
    const outing = fightWith(['ape', 'ape'], { party: ['monk', 'rogue'] }).load(...dice);
    outing.press('Quarterstaff', 'ape#2');
    return outing.option('Sneak Attack');
  };
  expect(after([1, 20]).reason).toMatch(/needs a monster that was hit/);
  expect(after([15, 20])).toMatchObject({ reason: null, targets: [{ id: 'ape#2' }] });
});

test('an attack’s button says which of its numbers is the damage', () => {
  const outing = fightWith(['ape']).load([1, 20], [1, 20]);
  outing.press('Greataxe');
  outing.press('Quarterstaff');
  expect(outing.option('Pocket Sand').detail).toContain('never misses, 1 damage, blinded');
});

test('a blinded monster aims badly for one turn', () => {
  const outing = fightWith(['hydra'], { party: ['rogue'], items: BITER }).load();
  const bites = ['Pocket Sand', 'Twin Daggers'].map((label) => blowsOf(outing.press(label)).at(-1));
  expect(bites.map(({ aim }) => aim.bonus)).toEqual([8 - content.rulesets[0].blind_penalty, 8]);
});

test('an item is used through a feature, and is used up', () => {
  const from = { event: 'arena', flags: [], items: ['powder'], xp: 0 };
  const outing = fightWith(['ape', 'ape'], { party: ['monk', 'rogue'], from }).load();
  expect(outing.option('Powder keg')).toBeUndefined();
  outing.press('Quarterstaff');
  outing.press('Powder keg');
  expect(outing.of('hurt').map(({ amount }) => amount)).toEqual([4, 4]);
  expect(outing.view.items).toEqual([]);
});

test('a fallen hero sits out, and is revived after the fight with a quarter of maximum hit points', () => {
  const outing = fightWith([{ monster: 'ape', wounds: 900 }], { party: ['wizard', 'barbarian'] });
  outing.load().press('Fire Bolt');
  outing.hero('wizard').hp = 0;
  outing.press('Cleave');
  expect(outing.view).toMatchObject({ active: 'barbarian', round: 2 });
  expect(outing.option('Cleave').reason).toBe('Cleave is spent until the next fight.');
  outing.load([15, 20]).press('Greataxe');
  expect(outing.view).toMatchObject({
    phase: 'victory',
    victory: { defeated: [{ name: 'Carnivorous Ape', xp: 75 }], xp: 75, revived: ['wizard'] },
    heroes: [{ hp: 7 }, { features: [{}, { uses: { left: 1 } }, {}, {}, {}, {}] }],
  });
  outing.press('Continue');
  expect(outing.view.ending.title).toBe('Adventure Success');
});

test('XP leads to levels, which add hit points and damage', () => {
  const [{ levels, hp_per_level, damage_per_level }] = content.rulesets;
  const from = (xp) => ({ event: 'arena', flags: [], items: [], xp });
  const weak = [{ monster: 'ape', wounds: 900 }];
  const outing = fightWith(weak, { from: from(levels[0] - 1) }).load([15, 20]);
  outing.press('Greataxe');
  expect(outing.view).toMatchObject({ level: 2, nextLevelXp: levels[1], victory: { level: 2 } });
  expect(outing.view.heroes[0].maxHp).toBe(30 + hp_per_level);
  const veteran = fightWith(['ape'], { from: from(levels[1]) }).load([15, 20]);
  expect(blowsOf(veteran.press('Greataxe'))[0].amount).toBe(3 + 2 * damage_per_level);
});

test('a fallen party fails', () => {
  const outing = fightWith(['hydra'], { party: ['wizard'], items: BITER });
  outing.hero('wizard').hp = 1;
  outing.load([1, 20], [15, 20]).press('Fire Bolt');
  expect(outing.view).toMatchObject({
    scene: { id: 'lost' },
    ending: { title: 'Adventure Failed' },
  });
  expect(outing.game.outcome(outing.state)).toEqual({ ending: 'failure', winners: [] });
});

test('dice are read as people write them, and refused with a cause', () => {
  expect(['d6', '1d 8+ 1', '2D6 − 1', '4'].map(readDice)).toEqual([
    { count: 1, sides: 6, plus: 0 },
    { count: 1, sides: 8, plus: 1 },
    { count: 2, sides: 6, plus: -1 },
    { count: 0, sides: 0, plus: 4 },
  ]);
  expect(['2x6', '0d6', '999d6', '1d1', '1d6+5000'].map((text) => readDice(text).fault)).toEqual([
    'write them like `d6`, `2d6` or `1d8+2`',
    'roll 1 to 100 dice',
    'roll 1 to 100 dice',
    'a die has 2 to 100 sides',
    'add at most 999',
  ]);
});
