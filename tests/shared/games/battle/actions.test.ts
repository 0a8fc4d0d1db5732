import { expect, test } from 'vitest';
import { ana, build, monsterTurn, play, refusal } from '#tests/support/situations';

const hand = ['red', 'blue', 'green', 'white'];

test.each([
  ['move', 2, 1, hand],
  ['run', 6, 2, hand],
  ['quick-step', 3, 1, ['red', 'blue', 'white']],
])('%s goes up to %i tiles and costs %i', (action, tiles, wheel, left) => {
  const to = (x) => ({ rows: ['a.......G'], ana: { hand }, steps: [ana(action, [x, 0])] });
  expect(play(to(tiles)).ana).toMatchObject({ at: [tiles, 0], wheel, hand: left });
  expect(play(to(1)).ana).toMatchObject({ at: [1, 0], wheel });
  expect(refusal(to(tiles + 1))).toMatch(`takes ${tiles + 1} movement`);
});

test('Attack deals 1 damage to an adjacent enemy and costs 2', () => {
  const steps = [ana('attack', 'golem')];
  expect(play({ rows: ['a.', '.G'], steps })).toMatchObject({
    golem: { hp: 9 },
    ana: { wheel: 2 },
  });
  expect(refusal({ rows: ['a.G'], steps })).toMatch(/2 tiles away/);
});

test('a plain hero has 3 HP', () => {
  expect(play({ rows: ['aG'] }).piles.ana).toMatchObject({ hp: 3, maxHp: 3 });
});

test.each([
  ['no target', ana('attack'), /Choose a target/],
  ['an ally', ana('attack', 'ben'), /not an enemy/],
  ['an unknown target', ana('attack', 'ghost'), /Nobody here/],
  ['an unknown action', ana('atack', 'golem'), /did you mean `attack`/],
  ['a tile off the map', ana('move', [0, 1]), /off the map/],
  ['the tile it is on', ana('move', [1, 0]), /there already/],
  ['a reaction to nothing', ana.reacts('brace'), /dodged nothing/],
  ['a monster as actor', { actor: 'golem', action: 'wait' }, /No hero/],
])('a step with %s is refused with the reason', (_what, step, reason) => {
  expect(refusal({ rows: ['baG'], steps: [step] })).toMatch(reason);
});

test('Power Attack deals 2 damage for a red bead and costs 3', () => {
  expect(
    play({ rows: ['aG'], ana: { hand }, steps: [ana('power-attack', 'golem')] }),
  ).toMatchObject({ golem: { hp: 8 }, ana: { wheel: 3, hand: ['blue', 'green', 'white'] } });
});

test('Defensive Stance takes 1 off the next damage for a blue bead and costs 1', () => {
  const spec = { rows: ['aG'], ana: { hand, hp: 6 }, golem: { does: { damage: 2 } } };
  const after = (turns) =>
    play({ ...spec, steps: [ana('defensive-stance'), ana.waits(turns)] }).ana;
  expect(after(0)).toMatchObject({ wheel: 1, hand: ['red', 'green', 'white'] });
  expect([after(1).hp, after(3).hp]).toEqual([5, 3]);
});

test('Defensive Stance outlasts turns and guarded blows, and stops damage of any kind', () => {
  const result = play({
    rows: ['*aG'],
    ana: { hand, stats: { armor: 1 } },
    golem: { does: { damage: 1, power: 1 } },
    steps: [ana('defensive-stance'), ana.waits(5), ana('move', [0, 0])],
  });
  expect(result.all('damaged')).toMatchObject([{ prevented: 1, amount: 0 }, { amount: 1 }]);
});

test('Defensive Stance is refused while it is up', () => {
  const steps = [ana('defensive-stance'), ana('defensive-stance')];
  expect(refusal({ rows: ['aG'], ana: { hand: ['blue', 'blue'] }, steps })).toMatch(/already up/);
});

test('Heal restores 1 HP to an adjacent ally for a white bead and costs 2', () => {
  expect(
    play({ rows: ['ab.G'], ana: { hand }, ben: { hp: 1 }, steps: [ana('heal', 'ben')] }),
  ).toMatchObject({ ben: { hp: 2 }, ana: { wheel: 2, hand: ['red', 'blue', 'green'] } });
});

test.each([
  ['ben', /not wounded/],
  ['cy', /2 tiles away/],
  ['ana', /for an ally/],
  ['golem', /not an ally/],
])('Heal needs a wounded adjacent ally, which %s is not', (target, reason) => {
  const wounded = { ana: { hand, hp: 1 }, cy: { hp: 1 }, golem: { hp: 1 } };
  expect(refusal({ rows: ['Gabc'], ...wounded, steps: [ana('heal', target)] })).toMatch(reason);
});

test.each([
  [2, 0],
  [3, 1],
  [6, 2],
])('with Mind %i, paid actions heal, prevent and move %i more', (mnd, bonus) => {
  const hero = { build: build({}, [8 - mnd, 2, mnd, 2]), hand };
  const spec = { rows: ['Gba......'], ana: hero, ben: { hp: 1, max_hp: 9, wheel: 7 } };
  const go = (action, tiles) => ({ ...spec, steps: [ana(action, [2 + tiles, 0])] });
  expect(play({ ...spec, steps: [ana('heal', 'ben')] }).ben.hp).toBe(2 + bonus);
  expect(play(go('quick-step', 3 + bonus)).ana.at).toEqual([5 + bonus, 0]);
  expect(refusal(go('quick-step', 4 + bonus))).toMatch(/movement/);
  expect(refusal(go('move', 3))).toMatch(/movement/);
  const struck = monsterTurn({
    rows: ['aG'],
    ana: { ...hero, wheel: 0, hp: 9 },
    golem: { wheel: 1, does: { damage: 4 } },
    steps: [ana('defensive-stance')],
  });
  expect(struck.ana.hp).toBe(9 - 3 + bonus);
});
