import { expect, test } from 'vitest';
import { BOT_NAMES, contentSchema, estimateHand, WIN_SHARES } from '#shared/games/kingdoms';
import { changeContent } from '#shared/content/changes';
import { Random } from '#shared/kernel';
import { kingdomsSpec, seatShares } from '#shared/games/kingdoms/simulation/spec';
import { ANY_SPAN, playRuns, prepareStudy } from '#shared/simulation';
import { cards, content, kingdoms, rules, Sitting } from '#tests/support/kingdoms';

function choice(bot, { state }, seat = 'p1') {
  const player = kingdoms.seating.botFor({ players: state.players.map(() => ({ bot })) }, seat);
  return player.choose(kingdoms.view(state, [seat]), seat, new Random(1));
}

function simulate(plan, count, played = content) {
  const experiment = prepareStudy(kingdomsSpec, { game: 'kingdoms', content: played, plan });
  return playRuns(experiment, { seed: 1, first: 0, count });
}

test('the plain strategies build and field what their names say', () => {
  const game = new Sitting(['2 horde, food, wood, iron, dawn-blade', '']);
  expect(['hordes', 'shields', 'bows'].map((bot) => choice(bot, game))).toEqual([
    { type: 'ready' },
    { type: 'upgrade', creature: 'shield' },
    { type: 'upgrade', creature: 'bow' },
  ]);
  game.muster();
  expect(choice('hordes', game).cards).toEqual(cards('2 horde, dawn-blade'));
  expect(choice('hoarder', game).cards).toEqual([]);
  game.state.turn = 5;
  expect(choice('hoarder', game).cards).toEqual(cards('2 horde, dawn-blade'));
});

test('the tactical bot builds Shields against known Bows, and Bows against infantry', () => {
  const game = new Sitting(['horde, food, wood, iron', 'horde, food, wood']);
  expect(choice('tactical', game).creature).toBe('bow');
  game.play('p2', { type: 'upgrade', creature: 'bow' });
  game.state.players[0].hand = cards('bow, horde, food, wood, iron');
  expect(choice('tactical', game).creature).toBe('shield');
});

test('the tactical bot offers only what a rival is likely to want', () => {
  const offerFrom = (hand) => choice('tactical', new Sitting([hand, '4 horde, 2 food, iron']));
  expect(offerFrom('4 horde, 3 food')).toEqual({
    type: 'offer',
    to: 'p2',
    give: ['food'],
    take: ['iron'],
  });
  // Few rivals have a Food to spare and need Iron.
  expect(offerFrom('4 horde, 3 iron')).toEqual({ type: 'ready' });
  const { offers } = simulate({ players: 3 }, 40).tables;
  expect(offers.accepted).toBeGreaterThan(offers.declined / 2);
});

test('the tactical bot accepts a good trade, counters, and is not robbed', () => {
  const game = new Sitting(['horde, 3 food, dawn-blade', '4 horde, iron, 2 wood']);
  const answer = (give, take) => {
    game.offer('p2', 'p1', give, take);
    return choice('tactical', game);
  };
  expect(answer('wood', 'food').type).toBe('accept');
  expect(answer('', 'food')).toMatchObject({ type: 'counter', give: ['food'], take: ['iron'] });
  expect(answer('wood', 'dawn-blade').type).toBe('decline');
});

test('the tactical bot holds back from a rival who is known to be stronger, and commits when ahead', () => {
  const game = new Sitting(['4 horde', '4 horde, 4 food, 4 wood']);
  for (let built = 0; built < 4; built++) game.play('p2', { type: 'upgrade', creature: 'bow' });
  game.muster();
  expect(estimateHand(rules, game.state, game.state.players[1])).toEqual(cards('4 bow'));
  expect(choice('tactical', game, 'p1').cards).toEqual(['horde']);
  expect(choice('tactical', game, 'p2').cards.length).toBeGreaterThan(1);
});

test('every bot plays games of four to their end, and shared wins are split', () => {
  for (const bot of BOT_NAMES) {
    const runs = bot === 'expert' ? 1 : 8;
    const { outcomes, tables } = simulate({ players: 4, bot, rival: 'tactical' }, runs);
    expect(outcomes.stalled).toBe(0);
    expect(Object.values(tables.seat_shares).reduce((a, b) => a + b)).toBe(runs * WIN_SHARES);
  }
  const mirror = simulate({ bot: 'hordes' }, 5);
  expect(mirror.outcomes.shared).toBe(5);
  expect(seatShares(mirror, 2).map(({ rate }) => rate)).toEqual([0.5, 0.5]);
});

test('each balance question has parameters, which turn to both ends and change the games', () => {
  const parameters = kingdomsSpec.parameters(content);
  const turned = ({ place }, value) => changeContent(contentSchema, content, [{ ...place, value }]);
  const endsOf = (parameter) =>
    parameter.choices?.map(({ value }) => value) ?? parameter.range(ANY_SPAN);
  for (const parameter of parameters) {
    for (const value of endsOf(parameter))
      expect(turned(parameter, value)).not.toHaveProperty('reason');
  }
  const questions = Map.groupBy(parameters, ({ group }) => group);
  expect([...questions.keys()]).toEqual([
    'Survivor formula',
    'Card ratios',
    'Contextual bonuses',
    'Artifact power',
    'Creatures',
    'Scoring',
  ]);
  for (const [first] of questions.values()) {
    const [low, high] = [0, -1].map((end) =>
      simulate({}, 12, turned(first, endsOf(first).at(end))),
    );
    expect(low.tables).not.toEqual(high.tables);
  }
});

test('the expert’s army does not depend on the one that a rival has sealed', () => {
  const answerTo = (army) => {
    const game = new Sitting(['4 horde', '4 horde']);
    game.muster();
    game.play('p2', { type: 'commit', cards: cards(army) });
    return choice('expert', game);
  };
  // Against an army known to be absent, one card would do.
  expect(answerTo('').cards.length).toBeGreaterThan(1);
  expect(answerTo('')).toEqual(answerTo('4 horde'));
});
