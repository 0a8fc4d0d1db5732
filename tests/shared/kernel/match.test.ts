import { describe, expect, test } from 'vitest';
import { Match, playOut, randomBot, replay, standingEntries } from '#shared/kernel';
import { sealedBids } from '#tests/support/sealed-bids';

const setup = { seats: ['a', 'b', 'c'], rounds: 3 };
const start = (freeUndo = false, game = sealedBids) =>
  Match.start(game, { seed: 5, contentHash: '', setup, freeUndo });
const firstCard = (match, seat) => ({
  card: match.state.players.find((player) => player.seat === seat).hand[0],
});

function afterBids(seats, freeUndo) {
  const match = start(freeUndo);
  for (const seat of seats) match.commit(match.play(seat, firstCard(match, seat)));
  return match;
}

describe('playing', () => {
  test('nothing changes until an advance is committed, and a stale one is rejected', () => {
    const match = start();
    const [first, second] = ['a', 'b'].map((seat) => match.play(seat, firstCard(match, seat)));
    expect(match.snapshot).toEqual(start().snapshot);
    match.commit(first);
    expect(() => match.commit(second)).toThrow(/earlier position/);
    expect(match.snapshot).toEqual(afterBids('a').snapshot);
  });

  test('an exception in the rules leaves the match as it was', () => {
    const apply = (...input) => {
      sealedBids.apply(...input);
      throw new Error('halfway');
    };
    const match = start(false, { ...sealedBids, apply });
    expect(() => match.play('a', firstCard(match, 'a'))).toThrow('halfway');
    expect(match.snapshot).toEqual(start().snapshot);
  });

  test('a playout ends where a match with the same seed and inputs does', () => {
    const match = start();
    const state = playOut(sealedBids, {
      setup,
      seed: 5,
      maxInputs: 99,
      botFor: () => randomBot(sealedBids),
      onInput: (seat, input) => match.commit(match.play(seat, input)),
    });
    expect(sealedBids.outcome(state)).not.toBeNull();
    expect(match.state).toEqual(state);
  });
});

describe('undo', () => {
  test('is an entry that names its target, and can go back step by step', () => {
    const match = afterBids('ab');
    match.commit(match.undo('b'));
    match.commit(match.undo('a'));
    expect(match.journal.entries.slice(3)).toMatchObject([
      { kind: 'undo', seat: 'b', target: 2 },
      { kind: 'undo', seat: 'a', target: 1 },
    ]);
    expect(match.snapshot).toEqual(start().snapshot);
    expect(standingEntries(match.journal.entries)).toHaveLength(1);
  });

  test.each([
    ['at the start', '', 'a', /nothing to undo/],
    ['once another seat has played', 'ab', 'a', /Someone else/],
    ['once something was revealed', 'abc', 'c', /revealed/],
  ])('is refused %s', (_when, bids, seat, reason) => {
    expect(afterBids(bids).undo(seat).reason).toMatch(reason);
  });

  test('is refused once something was drawn', () => {
    const apply = (_state, _seat, _input, context) => context.random('dice').below(6);
    const match = start(false, { ...sealedBids, apply });
    match.commit(match.play('a', firstCard(match, 'a')));
    expect(match.undo('a').reason).toMatch(/drawn/);
  });

  test('when free, takes back anything for anyone and says who', () => {
    const match = afterBids('abc', true);
    match.commit(match.undo('a'));
    expect(match.journal.entries.at(-1)).toMatchObject({ seat: 'a', target: 3 });
    expect(match.snapshot).toEqual(afterBids('ab').snapshot);
  });

  test('is refused in a match that was migrated from older rules', () => {
    const { journal, snapshot } = afterBids('a');
    const migrate = (saved, version) => ({ ...saved, from: version });
    const match = Match.resume({ ...sealedBids, rulesVersion: 2, migrate }, journal, snapshot);
    expect(match.snapshot).toMatchObject({ rulesVersion: 2, state: { from: 1 } });
    expect(match.undo('a').reason).toMatch(/older rules/);
  });
});

describe('a replay', () => {
  function recorded() {
    const match = afterBids('abca');
    match.commit(match.undo('a'));
    return JSON.parse(JSON.stringify(match.journal));
  }

  test('verifies a journal with an undo in it', () => {
    expect(replay(sealedBids, recorded()).match.snapshot).toEqual(afterBids('abc').snapshot);
  });

  test.each([
    ['seed', 0, ({ header }) => header.seed++],
    ['game', 0, ({ header }) => (header.game = 'chess')],
    ['rules version', 0, ({ header }) => header.rulesVersion++],
    ['malformed set-up', 0, ({ header }) => (header.setup = 7)],
    ['illegal set-up', 0, ({ header }) => (header.setup.seats = ['a'])],
    ['hash', 2, ({ entries }) => (entries[2].hash = '0')],
    ['event', 3, ({ entries }) => entries[3].events.pop()],
    ['seat', 2, ({ entries }) => (entries[2].seat = 'a')],
    ['malformed input', 1, ({ entries }) => (entries[1].input = 'x')],
    ['illegal input', 1, ({ entries }) => (entries[1].input.card = 99)],
    ['reveal', 3, ({ entries }) => (entries[3].revealed = false)],
    ['undo target', 5, ({ entries }) => (entries[5].target = 1)],
    ['missing entry', 1, ({ entries }) => entries.splice(1, 1)],
    ['second start', 1, ({ entries }) => entries.unshift(entries[0])],
  ])('names the entry with a tampered %s', (_what, entry, tamper) => {
    const journal = recorded();
    tamper(journal);
    expect(replay(sealedBids, journal)).toMatchObject({ verified: false, entry });
  });
});
