import { expect, test } from 'vitest';
import { countOf, createKingdoms, describeStanding, standings } from '#shared/games/kingdoms';
import { describeEvent } from '#shared/games/kingdoms';
import { cards, content, kingdoms, rules, setupFor, Sitting } from '#tests/support/kingdoms';

test('each player opens with 3 Hordes and 2 resources, and draws one of each a turn', () => {
  const game = new Sitting([null, null, null]);
  for (const { hand } of game.state.players) {
    expect([countOf(hand, 'horde'), hand.length]).toEqual([4, 7]);
  }
  game.fight('', '', '');
  expect(game.state.turn).toBe(2);
  for (const { hand } of game.state.players) {
    expect([countOf(hand, 'horde'), hand.length]).toEqual([5, 9]);
  }
});

test.each([
  [2, [1, 1], [1, 1]],
  [3, [1, 1], [1, 2]],
  [4, [0, 1], [2, 2]],
])(
  'with %i players, those who have won most draw %j, and the others %j',
  (players, ahead, behind) => {
    const game = new Sitting(Array(players).fill('horde'));
    const drawsAfterWinOf = (winner) => {
      game.events = [];
      game.state.players[winner].hand = cards('horde');
      game.fight(...game.state.players.map((_, at) => (at === winner ? 'horde' : '')));
      const drawn = (seat, deck) =>
        game.events.find((one) => one.type === 'drew' && one.seat === seat && one.deck === deck);
      return game.state.players.map(({ seat }) =>
        ['hordes', 'resources'].map((deck) => drawn(seat, deck)?.cards.length ?? 0),
      );
    };
    expect(drawsAfterWinOf(0)).toEqual([ahead, behind, behind, behind].slice(0, players));
    expect(drawsAfterWinOf(1)).toEqual([ahead, ahead, behind, behind].slice(0, players));
    expect(drawsAfterWinOf(1)).toEqual([behind, ahead, behind, behind].slice(0, players));
  },
);

test('the log says who draws fewer cards', () => {
  const game = new Sitting(['', 'horde', '']);
  game.fight('', 'horde', '');
  const turns = game.events.filter(({ type }) => type === 'turn_began');
  const [first, second] = turns.map((event) => describeEvent(rules, game.state, event));
  expect(first).not.toContain('Fewer');
  expect(second).toContain('Fewer cards go to Ben, for the most battles won.');
});

test('four players draw 32 Hordes and 28 resources in the five turns, and then the game ends', () => {
  const game = new Sitting([null, null, null, null]);
  for (let turn = 1; turn <= 5; turn++) {
    expect(kingdoms.outcome(game.state)).toBeNull();
    game.fight('', '', '', '');
  }
  expect([game.state.decks.hordes.length, game.state.decks.resources.length]).toEqual([8, 12]);
  expect(kingdoms.prompts(game.state)).toEqual([]);
  expect(game.whyNot('p1', { type: 'ready' })).toBe('The game is over.');
});

test('the stack is five of the eight artifacts, rising in power', () => {
  const seen = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const { prizes, stack } = new Sitting([null, null], { seed }).state;
    const [first, second, third, ...last] = [...prizes, ...stack].map((id) => rules.card(id));
    expect([first.attack, second.attack]).toEqual([0, 0]);
    expect(first.defense).toBeLessThan(second.defense);
    expect(['muster-horn', 'storm-banner', 'linebreaker']).toContain(third.id);
    expect(last.map(({ attack }) => attack)).toEqual([2, 3]);
    for (const id of [...prizes, ...stack]) seen.add(id);
  }
  expect(seen.size).toBe(8);
});

test('an empty deck is refilled from its discards, and without any the draw is forgone', () => {
  const game = new Sitting(['horde, food, wood', '']);
  game.state.decks = { hordes: [], resources: [] };
  game.play('p1', { type: 'upgrade', creature: 'bow' }).fight('', '');
  expect([...game.hand('p1'), ...game.hand('p2')].sort()).toEqual(cards('bow, horde, food, wood'));
  expect(game.state.discards).toEqual({ hordes: [], resources: [] });
});

test('the build-up ends when all are ready, and until then a player may think again', () => {
  const game = new Sitting([null, null]);
  game
    .play('p1', { type: 'ready' })
    .play('p1', { type: 'reconsider' })
    .play('p2', { type: 'ready' });
  expect(kingdoms.prompts(game.state)).toEqual([{ seat: 'p1', kind: 'build_up' }]);
  expect(game.whyNot('p1', { type: 'commit', cards: [] })).toMatch(/once everyone is ready/);
  game.play('p1', { type: 'ready' });
  expect(kingdoms.prompts(game.state).map(({ kind }) => kind)).toEqual(['battle', 'battle']);
  expect(game.whyNot('p1', { type: 'upgrade', creature: 'bow' })).toMatch(/build-up is over/);
});

test('an upgrade discards its cost and takes the creature from the supply', () => {
  const game = new Sitting(['2 horde, 2 food, iron, wood', '']);
  game.play('p1', { type: 'upgrade', creature: 'shield' });
  expect(game.hand('p1')).toEqual(cards('horde, shield, food, wood'));
  game.play('p1', { type: 'upgrade', creature: 'bow' });
  expect(game.state.supply).toEqual(cards('7 shield, 7 bow'));
  expect(game.state.discards).toEqual({
    hordes: cards('2 horde'),
    resources: cards('2 food, iron, wood'),
  });
});

test('an upgrade without the cards or the supply is refused with the reason', () => {
  const game = new Sitting(['horde, wood', 'horde, food, wood']);
  const build = (seat, creature) => game.whyNot(seat, { type: 'upgrade', creature });
  expect(build('p1', 'shield')).toBe('To build 1 Shield you still need 1 Food and 1 Iron.');
  expect(build('p2', 'bow')).toBeNull();
  game.state.supply = cards('8 shield');
  expect(build('p2', 'bow')).toBe('The supply has no Bow left.');
  expect(build('p2', 'horde')).toBe('Horde is not an upgrade.');
});

test('an upgrade that is paid with an upgrade returns it to the supply', () => {
  const knight = { ...content.creatures[1], id: 'knight', cost: ['shield', 'iron'] };
  const decks = { ...content.decks[0], supply: [{ card: 'knight', count: 1 }] };
  const custom = { ...content, creatures: [...content.creatures, knight], decks: [decks] };
  const game = new Sitting(['shield, iron', ''], { game: createKingdoms(custom) });
  game.play('p1', { type: 'upgrade', creature: 'knight' });
  expect([game.hand('p1'), game.state.supply]).toEqual([['knight'], ['shield']]);
});

function finalOf(hands, battleWinners = []) {
  const { state } = new Sitting(hands);
  const battles = battleWinners.map((winner) => ({ winner }));
  return { ...state, phase: 'over', turn: 5, battles };
}

test('the score is 2 an artifact, 1 a battle and 1 for each full 5 of printed Attack', () => {
  const state = finalOf(
    ['first-crown, dawn-blade, 2 bow, 3 horde, iron', 'shield'],
    ['p1', 'p2', 'p1'],
  );
  expect(standings(rules, state)).toMatchObject([
    { seat: 'p1', attack: 14, points: { artifacts: 4, battles: 2, army: 2 }, total: 8, place: 1 },
    { seat: 'p2', total: 1, place: 2 },
  ]);
});

test('a finished save names the winner, who need not have won the most battles', () => {
  const state = finalOf(['horde', 'first-crown, dawn-blade'], ['p1', 'p2', 'p1']);
  expect(describeStanding(state, kingdoms.outcome(state))).toBe(
    'Won by Ben. Battles won: Ana 2, Ben 1',
  );
});

test('a tied score goes to more artifacts, and is then shared', () => {
  expect(kingdoms.outcome(finalOf(['5 horde', 'dawn-blade']))).toEqual({
    ending: 'won',
    winners: ['p2'],
  });
  expect(kingdoms.outcome(finalOf(['first-crown', 'horde', 'dawn-blade']))).toEqual({
    ending: 'shared',
    winners: ['p1', 'p3'],
  });
});

test('a set-up needs 2 to 4 players with names of their own, and rules that exist', () => {
  const fits = (players) => kingdoms.schemas.setup.safeParse({ players }).success;
  expect([1, 2, 4, 5].map((count) => fits(Array(count).fill({ name: 'A' })))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  const twins = { players: [{ name: 'Ana' }, { name: 'ANA' }] };
  expect(kingdoms.checkSetup(twins).reason).toMatch(/Two players are called ANA/);
  expect(kingdoms.checkSetup(setupFor(2, { formula: 'harch' })).reason).toMatch(/mean `harsh`/);
});
