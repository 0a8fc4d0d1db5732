import { expect, test } from 'vitest';
import { casualtyCount, describeEvent } from '#shared/games/kingdoms';
import { battleOf, cards, content, rules, Sitting } from '#tests/support/kingdoms';

const strengths = (...armies) => battleOf(armies).clashes[0].sides.map((side) => side.strength);
const losses = (...armies) => battleOf(armies).armies.map(({ lost }) => lost);

test('each ranged creature has +2 Attack against infantry alone', () => {
  expect(strengths('2 bow, horde', '3 horde')).toEqual([14, 6]);
  expect(strengths('2 bow, horde', '3 horde, bow')).toEqual([10, 10]);
});

test('each Shield has +3 Attack against an army with a ranged creature', () => {
  expect(strengths('2 shield, horde', 'bow, horde')).toEqual([12, 8]);
  expect(strengths('2 shield, horde', '2 horde')).toEqual([6, 4]);
});

test('an artifact counts once, only in the army, and only against whom it names', () => {
  expect(strengths('3 horde, first-crown', 'horde')[0]).toBe(9);
  expect(strengths('horde, storm-banner', 'bow')[0]).toBe(4);
  expect(strengths('horde, storm-banner', 'horde')[0]).toBe(2);
  expect(strengths('horde, linebreaker', 'horde, dawn-blade')[0]).toBe(4);
  expect(strengths('horde, linebreaker', 'bow')[0]).toBe(2);
  const { clashes } = new Sitting(['horde, first-crown', 'horde']).fight('horde', 'horde');
  expect(clashes[0].sides[0].strength).toBe(2);
});

test('the higher strength wins, then the higher Defense; the winner takes the prize', () => {
  expect(battleOf(['2 horde', 'shield']).winner).toBe('p1');
  const game = new Sitting(['horde', 'horde, pilgrims-lantern']);
  const [prize] = game.state.prizes;
  const battle = game.fight('horde', 'horde, pilgrims-lantern');
  expect(battle).toMatchObject({ winner: 'p2', prizes: [prize] });
  expect(rules.artifactsIn(game.hand('p2'))).toHaveLength(2);
  expect(describeEvent(rules, game.state, { type: 'fought', battle })).toBe(
    `Level at 2. Ben wins on Defense, 2 to 1. Ben claims ${rules.card(prize).name}.`,
  );
});

test('of several armies the most clashes win, then the most strength, then the most Defense', () => {
  const verdict = (...armies) => {
    const { winner, decidedBy, clashes } = battleOf(armies);
    return [winner, decidedBy, clashes.length];
  };
  expect(verdict('horde', '3 horde', '2 horde', 'horde')).toEqual(['p2', 'clashes', 6]);
  // Bows beat Hordes, Hordes beat Shields, and Shields beat Bows.
  expect(verdict('2 bow', '5 horde', '3 shield')).toEqual(['p1', 'strength', 3]);
  expect(verdict('2 bow, horde', '6 horde', '4 shield')).toEqual(['p3', 'defense', 3]);
});

test('on a full tie nobody wins, both lose as losers, and the prize joins the next', () => {
  const game = new Sitting(['4 horde', '4 horde']);
  const tie = game.fight('4 horde', '4 horde');
  expect([tie.winner, ...tie.armies.map(({ lost }) => lost.length)]).toEqual([null, 2, 2]);
  expect(game.state.prizes).toHaveLength(2);
  game.fight('horde', '');
  expect(rules.artifactsIn(game.hand('p1'))).toHaveLength(2);
  expect(game.state.battles.map(({ winner }) => winner)).toEqual([null, 'p1']);
});

test('a lone army wins without loss, and who fields none loses nothing', () => {
  const game = new Sitting(['8 horde', '8 horde']);
  expect(game.fight('8 horde', '')).toMatchObject({ winner: 'p1', decidedBy: 'unopposed' });
  expect(game.state.graveyard).toEqual([]);
});

test('an army with a card not in hand, a resource or no creature is refused with the reason', () => {
  const game = new Sitting(['2 horde, food, dawn-blade', '']).muster();
  const why = (army) => game.whyNot('p1', { type: 'commit', cards: cards(army) });
  expect(why('3 horde, bow')).toBe('An army comes from your hand, and you lack 1 Horde and 1 Bow.');
  expect(why('dragon')).toMatch(/you lack “dragon”/);
  expect(why('horde, food')).toBe('Only creatures and artifacts fight, and not Food.');
  expect(why('dawn-blade')).toBe('An army needs a creature to carry its artifacts.');
  game.play('p1', { type: 'commit', cards: ['horde'] });
  expect(why('horde')).toBe('Your army is already committed.');
});

test('the winner loses Bows first, and every other army Hordes first', () => {
  expect(losses('bow, 3 horde, 4 shield, dawn-blade', 'horde, bow, 3 shield')).toEqual([
    cards('bow, horde'),
    cards('horde, bow, shield'),
  ]);
});

test('a beaten army loses one fewer if its Defense is at least its strongest enemy’s strength', () => {
  expect(battleOf(['5 horde', '2 shield']).armies[1]).toMatchObject({ lost: [], spared: 1 });
  expect(losses('5 horde', '2 shield', '6 horde')[1]).toEqual(['shield']);
});

test('the fallen go to the graveyard, and survivors and artifacts stay in hand', () => {
  const game = new Sitting(['4 bow', '3 shield, wardens-mantle']);
  game.fight('4 bow', '3 shield, wardens-mantle');
  expect(game.state.graveyard).toEqual(cards('bow, 2 shield'));
  expect(game.hand('p2')).toEqual(expect.arrayContaining(['shield', 'wardens-mantle']));
});

test.each([
  ['light', [0, 0, 1, 1, 1, 1, 1, 1], [0, 1, 2, 2, 3, 3, 4, 4]],
  ['standard', [0, 0, 1, 1, 1, 1, 1, 2], [0, 1, 2, 2, 3, 3, 4, 4]],
  ['harsh', [0, 0, 1, 1, 1, 2, 2, 2], [0, 1, 2, 3, 4, 4, 5, 6]],
])('the %s formula takes its toll of armies of 1 to 8', (id, winner, loser) => {
  const formula = content.formulas.find((one) => one.id === id);
  const tolls = (fate) => winner.map((_, at) => casualtyCount(formula, at + 1, fate));
  expect([tolls('won'), tolls('beaten')]).toEqual([winner, loser]);
  const { armies } = battleOf(['8 bow', '8 horde'], { formula: id });
  expect(armies.map(({ lost }) => lost.length)).toEqual([winner[7], loser[7]]);
});
