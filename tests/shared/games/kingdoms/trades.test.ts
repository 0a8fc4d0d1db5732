import { expect, test } from 'vitest';
import { cards, kingdoms, Sitting } from '#tests/support/kingdoms';

test('an accepted offer swaps its cards, artifacts too, and both players may build again', () => {
  const game = new Sitting(['dawn-blade, iron', '2 food, horde']);
  const offer = game.offer('p1', 'p2', 'dawn-blade', '2 food');
  game.play('p1', { type: 'ready' }).play('p2', { type: 'ready' });
  expect(kingdoms.prompts(game.state)).toEqual([{ seat: 'p2', kind: 'answer' }]);
  game.play('p2', { type: 'accept', offer });
  expect([game.hand('p1'), game.hand('p2')]).toEqual([
    cards('2 food, iron'),
    cards('dawn-blade, horde'),
  ]);
  expect(kingdoms.prompts(game.state).map(({ kind }) => kind)).toEqual(['build_up', 'build_up']);
});

test('a counter takes the place of the offer, and goes back to its maker', () => {
  const game = new Sitting(['2 iron', 'food']);
  const offer = game.offer('p1', 'p2', 'iron', 'food');
  game.play('p2', { type: 'counter', offer, give: ['food'], take: cards('2 iron') });
  expect(game.whyNot('p2', { type: 'accept', offer })).toMatch(/answered with another/);
  game.play('p1', { type: 'accept', offer: offer + 1 });
  expect([game.hand('p1'), game.hand('p2')]).toEqual([['food'], cards('2 iron')]);
});

test('a stale trade is refused with the reason', () => {
  const stale = (spoil) => {
    const game = new Sitting(['horde, food, wood', 'horde, food, iron', 'iron']);
    const offer = game.offer('p1', 'p2', 'wood', 'iron');
    spoil(game, offer);
    return game.whyNot('p2', { type: 'accept', offer });
  };
  const LAPSED = 'That offer has lapsed, because a card in it is gone.';
  expect(stale(() => undefined)).toBeNull();
  expect(stale((game) => game.play('p1', { type: 'upgrade', creature: 'bow' }))).toBe(LAPSED);
  expect(stale((game) => game.play('p2', { type: 'upgrade', creature: 'shield' }))).toBe(LAPSED);
  expect(
    stale((game) => game.play('p3', { type: 'accept', offer: game.offer('p1', 'p3', 'wood', '') })),
  ).toBe(LAPSED);
  expect(stale((game, offer) => game.play('p1', { type: 'withdraw', offer }))).toMatch(/withdrawn/);
  expect(stale((game) => game.offer('p1', 'p2', 'food', 'iron'))).toMatch(/withdrawn/);
  expect(stale((game, offer) => game.play('p2', { type: 'accept', offer }))).toMatch(
    /already been/,
  );
  expect(
    stale((game, offer) => game.play('p2', { type: 'decline', offer }).fight('', '', '')),
  ).toBe('That offer is no longer on the table.');
});

test('asking for a card tells nothing of the other hand: only accepting is refused', () => {
  const game = new Sitting(['wood', 'food']);
  const offer = game.offer('p1', 'p2', 'wood', 'food, iron');
  expect(game.whyNot('p2', { type: 'accept', offer })).toBe('You lack 1 Iron to give.');
});

test('an offer needs a partner, a card, and only cards that its maker holds', () => {
  const game = new Sitting(['wood', 'food', '']);
  const why = (to, give, take) => game.whyNot('p1', { type: 'offer', to, give, take });
  expect(why('p1', ['wood'], [])).toBe('You cannot trade with yourself.');
  expect(why('p4', ['wood'], [])).toBe('There is no such player.');
  expect(why('p2', [], [])).toBe('Put at least one card in the offer.');
  expect(why('p2', cards('2 wood'), [])).toMatch(/you lack 1 Wood/);
  expect(why('p2', [], ['constructor'])).toBe('There is no card “constructor” in this game.');
  const offer = game.offer('p1', 'p2', 'wood', '');
  expect(game.whyNot('p3', { type: 'accept', offer })).toBe('That offer was not made to you.');
  expect(game.whyNot('p2', { type: 'withdraw', offer })).toBe('That offer is not yours.');
});

test('endless haggling does not grow the state, and keeps what is still open', () => {
  const game = new Sitting(['wood', 'food', 'iron']);
  const offer = game.offer('p3', 'p2', 'iron', 'food');
  for (let round = 0; round < 300; round++) game.offer('p1', 'p2', 'wood', 'food');
  expect(game.state.offers.length).toBeLessThan(70);
  expect(game.whyNot('p2', { type: 'accept', offer })).toBeNull();
});
