import { expect, test } from 'vitest';
import { buildSheet, checkBuild, levelAt } from '#shared/games/battle';
import {
  bareVictory,
  healthOf,
  madeReady,
  nextBattle,
  planCampaignBattle,
  stockOf,
} from '#shared/games/battle/campaign';
import { begin, lookup, fight, game, hero, play, win } from './fixtures';

const gearOf = (state, place = 0) => state.party[place].build.gear;
const hurt = (state, wounds, conditions = []) => ({
  heroes: bareVictory(state).heroes.with(0, { wounds, conditions, gear: gearOf(state) }),
});

test('levels come at 100, 250, 450 and 700 XP', () => {
  const levels = [0, 99, 100, 249, 250, 449, 450, 699, 700, 9999].map((xp) => levelAt(lookup, xp));
  expect(levels).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
});

test('a victory pays its gold, the objectives met and the treasure found, once', () => {
  const won = fight(begin(), { met: [1, 1], found: [0, 0], dropped: ['spear'] });
  expect(won).toMatchObject({ gold: 70 + 100 + 40 + 7, xp: 250, spoils: ['bow', 'spear'] });
  const again = { type: 'result', match: 'match', result: bareVictory(won) };
  expect(() => play(won, again)).toThrow('not the battle under way');
});

test('a defeat leaves the party as it was before the battle', () => {
  const before = play(begin(), { type: 'buy', hero: 0, item: 'tonic' });
  const after = fight(before, { ...hurt(begin(), 3), ending: 'defeat', found: [0] });
  expect(after).toEqual({ ...before, defeats: 1 });
});

test('wounds and conditions carry over, and the fallen return with 1 HP', () => {
  const state = win(begin(), hurt(begin(), 3, ['poisoned']));
  expect(healthOf(lookup, state.party[0])).toEqual({ hp: 1, maxHp: 3 });
  const { heroes } = planCampaignBattle(lookup, state.party, nextBattle(lookup, state));
  expect(heroes).toMatchObject([
    { hp: 1, conditions: ['poisoned'] },
    { hp: 3, conditions: [] },
  ]);
});

test('rest is free and mends all; pressing on wounded pays a bonus instead', () => {
  const weary = win(begin(), hurt(begin(), 1, ['slowed']));
  const rested = play(weary, { type: 'rest' });
  expect(rested.party[0]).toMatchObject({ wounds: 0, conditions: [] });
  expect([fight(rested).gold, fight(weary).gold]).toEqual([weary.gold + 50, weary.gold + 65]);
});

test('between linked battles there is no rest and no bonus, but a remedy works', () => {
  const stocked = play(win(begin()), { type: 'buy', hero: 1, item: 'tonic' });
  const state = win(stocked, hurt(stocked, 2));
  expect(() => play(state, { type: 'rest' })).toThrow('no time to rest before Trial three');
  expect(fight(state).gold).toBe(state.gold + 200);
  const holding = { item: 'tonic', hero: 1 };
  expect(() => play(state, { type: 'use', holding, hero: 1 })).toThrow('would do nothing for Bo');
  const dosed = play(state, { type: 'use', holding, hero: 0 });
  expect([dosed.party[0].wounds, gearOf(dosed, 1).backpack]).toEqual([1, []]);
});

test('buying needs the gold, the room and the stock, and says which is lacking', () => {
  const buy = (item) => ({ type: 'buy', hero: 0, item });
  expect(() => play(begin(), buy('crown'))).toThrow('Crown costs 140 gold, and the party has 70.');
  expect(() => play(begin(), buy('maul'))).toThrow('The shop has no Maul.');
  const laden = hero('Ana', { gear: { weapon: 'dagger', backpack: Array(4).fill('bow') } });
  const rich = win(begin([laden]));
  expect(() => play(rich, buy('crown'))).toThrow('Ana’s backpack is full, with no room for Crown.');
  const crowned = play(rich, { ...buy('crown'), wear: true });
  expect([crowned.gold, gearOf(crowned).accessory]).toEqual([30, 'crown']);
  const again = play({ ...crowned, gold: 140 }, { ...buy('crown'), wear: true });
  expect([again.spoils, gearOf(again).backpack.length]).toEqual([['crown'], 4]);
});

test('things sell for half, rounded down, and each chapter adds to the stock', () => {
  const holding = { item: 'tonic', hero: 0 };
  const sold = play(begin(), { type: 'buy', ...holding }, { type: 'sell', holding });
  expect(sold.gold).toBe(70 - 31 + 15);
  expect(() => play(sold, { type: 'sell', holding })).toThrow('Ana has no Tonic there.');
  expect(stockOf(lookup, win(win(sold)))).toEqual(['tonic', 'crown', 'maul']);
});

test('things move between heroes, slots and the spoils, and nothing vanishes', () => {
  const state = play(
    win(begin(), { found: [0] }),
    { type: 'equip', holding: { item: 'bow' }, hero: 0 },
    { type: 'give', holding: { item: 'dagger', hero: 0 }, hero: 1 },
    { type: 'equip', holding: { item: 'dagger', hero: 1 }, hero: 1, slot: 'off_hand' },
  );
  expect([state.spoils, gearOf(state), gearOf(state, 1)]).toEqual([
    [],
    { weapon: 'bow', backpack: [] },
    { weapon: 'dagger', off_hand: 'dagger', backpack: [] },
  ]);
});

test('an earned point raises one attribute, and never above the cap', () => {
  const train = (attribute) => ({ type: 'train', hero: 0, attribute });
  expect(() => play(begin(), train('spr'))).toThrow('Ana has no point to spend.');
  expect(() => play(win(begin()), train('str'))).toThrow('Strength cannot go above 6.');
  const trained = play(win(begin()), train('spr'));
  expect(healthOf(lookup, trained.party[0]).maxHp).toBe(4);
  expect(checkBuild(lookup, trained.party[0].build)).toEqual([]);
  expect(() => play(trained, train('dex'))).toThrow('no point to spend');
});

test('a specialisation comes once at level 3, and the advanced ability at level 5', () => {
  const choose = (specialisation) => ({ type: 'specialise', hero: 0, specialisation });
  const actionsOf = (state) => buildSheet(lookup, state.party[0].build).actions.map(({ id }) => id);
  expect(() => play(begin(), choose('bastion'))).toThrow('too early');
  expect(() => play(win(begin()), choose('zealot'))).toThrow('no specialisation `zealot`');
  const bastion = play(win(begin()), choose('bastion'));
  expect(() => play(bastion, choose('vanguard'))).toThrow('specialised already');
  expect(actionsOf(bastion)).toContain('hold-fast');
  expect(actionsOf(bastion)).not.toContain('unbroken');
  expect(actionsOf(win(bastion))).toContain('unbroken');
});

test('camp is closed during a battle, and the last reward completes the campaign', () => {
  const away = play(begin(), { type: 'embark', match: 'm' });
  expect(() => play(away, { type: 'buy', hero: 0, item: 'tonic' })).toThrow('battle is under way');
  expect(game.outcome(win(win(begin())))).toBeNull();
  expect(game.outcome(win(win(win(begin()))))).toEqual({ ending: 'victory', winners: ['party'] });
});

test('a new hero may take neither levels nor rare gear into a campaign', () => {
  const reasonFor = (one) => game.checkSetup({ campaign: 'trial', heroes: [one] })?.reason;
  expect(reasonFor(hero('Ana'))).toBeUndefined();
  expect(reasonFor(hero('Ana', { training: { level: 5 } }))).toContain('no levels yet');
  const gear = { weapon: 'dagger', accessory: 'crown', backpack: [] };
  expect(reasonFor(hero('Ana', { gear }))).toContain('Crown is found only in campaigns.');
});

test('the quartermaster rests, trains, and buys a remedy before better gear', () => {
  const start = begin([hero('Ana')]);
  const [{ wounds, build }] = madeReady(lookup, win(start, { ...hurt(start, 2), met: [0] })).party;
  expect(wounds).toBe(0);
  expect(build).toMatchObject({
    attributes: { spr: 4 },
    training: { specialisation: 'bastion' },
    gear: { accessory: 'crown', backpack: ['tonic'] },
  });
});
