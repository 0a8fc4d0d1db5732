import { expect, test } from 'vitest';
import { advise, battleBots } from '#shared/games/battle';
import { searchHelp } from '#shared/games/battle/bots/expert';
import { Futures, Random } from '#shared/kernel';
import { position } from '#tests/support/situations';

const FULL = ['green', 'green', 'white', 'white', 'white'];

function choose(bot, { game, view }) {
  return battleBots[bot](game).choose(view, 'ana', new Random(1));
}

/** It looks harmless, and as its turn ends it crushes whoever stands next to it. */
const TRAP = {
  rows: ['....aG'],
  ana: { attack: { range: 4 }, hand: FULL },
  golem: {
    wheel: 1,
    traits: {
      triggers: [
        { when: 'turn_end', effects: [{ action: 'damage', amount: 2, who: 'enemies', within: 1 }] },
      ],
    },
  },
};

test('the expert steps out of a danger that only the rules themselves show', () => {
  expect(choose('tactical', position(TRAP)).action).toBe('attack');
  expect(choose('expert', position(TRAP)).to[0]).toBeLessThan(4);
});

test('a hint says why, in figures from the futures that it compared', () => {
  const hint = (spec) => {
    const { game, view } = position(spec);
    return advise(game, view, 'ana', new Random(1));
  };
  expect(hint(TRAP).why).toBe(
    'A hero falls within a rotation 0% of the time, against 100% after Attack.',
  );
  const duel = (hp) => hint({ rows: ['aG'], ana: { hand: FULL }, golem: { hp } });
  expect(duel(1).why).toBe('It wins the fight at once.');
  const race = duel(4);
  expect(race.input.action).toBe('attack');
  expect(race.why).toMatch(/^It wins within a rotation 100% of the time, against \d\d?% after /);
});

test('its futures hold the beads in the bag, whatever the monster is bound to draw', () => {
  const transitions = { red: 'smash', blue: 'doze' };
  const states = {
    doze: { speed: 0, wheel_cost: 8, transitions },
    smash: { damage: 1, speed: 0, wheel_cost: 8, transitions },
  };
  const smashesIf = (bead) => {
    const golem = { traits: { states, beads: { red: 1, blue: 3 } }, draws: [bead] };
    const { game, view } = position({ rows: ['aG'], ana: { hand: FULL }, golem });
    const help = { ...searchHelp(game, view, 'ana'), isFarEnough: ({ now }) => now >= 3 };
    const futures = new Futures(game, view, 'ana', new Random(1), help);
    const wait = { type: 'action', action: 'wait' };
    const ends = Array.from({ length: 8 }, (_, future) => futures.playOut(wait, future));
    return ends.filter(({ creatures }) => creatures[1].state === 'smash').length;
  };
  expect(smashesIf('red')).toBe(smashesIf('blue'));
  expect(Math.abs(smashesIf('red') - 2)).toBeLessThanOrEqual(1);
});
