import { describe, expect, test } from 'vitest';
import {
  battleBots,
  checkBuild,
  planBattle,
  planScenario,
  randomBuild,
} from '#shared/games/battle';
import { BotContext } from '#shared/games/battle/bots/context';
import { TACTICAL } from '#shared/games/battle/bots/weights';
import { playOut, Random, SeededContext } from '#shared/kernel';
import { battle, lookup, scenarios } from '#tests/support/battle';
import { build, position } from '#tests/support/situations';

function choice(bot, spec) {
  const { game, view } = position(spec);
  return battleBots[bot](game).choose(view, game.prompts(view)[0].seat, new Random(1));
}

describe('the tactical bot', () => {
  test('closes in on a monster that is out of reach', () => {
    expect(
      choice('tactical', {
        rows: ['a.....G'],
        ana: { hand: ['red', 'red', 'red', 'green', 'white'] },
      }),
    ).toMatchObject({ to: [5, 0] });
  });

  test('attacks from where it stands when its weapon reaches', () => {
    expect(
      choice('tactical', {
        rows: ['a...G'],
        ana: { attack: { range: 4 }, hand: ['green', 'green', 'green', 'white', 'white'] },
      }),
    ).toMatchObject({ action: 'attack', target: 'golem' });
  });

  test('keeps its distance only in a party that all shoots', () => {
    const aloofnessOf = (...heroes) => {
      const setup = planBattle(lookup, {
        scenario: 'stone-guardian',
        heroes: heroes.map((id) => lookup.heroes.get(id)),
      });
      const state = battle.start(setup, new SeededContext(1, () => undefined));
      return new BotContext(lookup, state, setup.heroes[0].id, TACTICAL).distanceKept;
    };
    expect(aloofnessOf('wren', 'ysolde')).toBeGreaterThan(0);
    expect(aloofnessOf('wren', 'brannoch')).toBe(0);
  });

  test('leaves the tiles that a wind-up has marked', () => {
    const golem = { does: { damage: 3, area: 'radius 2', windup: true, speed: 0 } };
    const { to } = choice('tactical', { rows: ['....aG'], golem, monstersFirst: true });
    expect(to[0]).toBeLessThan(3);
  });

  test('counts beads: it stays by a monster whose blow has left the bag', () => {
    const transitions = { red: 'smash', blue: 'doze' };
    const states = {
      doze: { speed: 0, transitions },
      smash: { damage: 2, speed: 0, wheel_cost: 1, transitions },
    };
    const spec = {
      rows: ['...aG'],
      ana: { hp: 4, max_hp: 4 },
      golem: { traits: { states, beads: { red: 1, blue: 1 } }, draws: ['red'] },
      monstersFirst: true,
    };
    const { game, view } = position(spec);
    const decide = (bot) =>
      battleBots[bot](game).choose(
        {
          ...view,
          creatures: view.creatures.map((one) =>
            one.kind === 'monster' ? { ...one, clock: 2 } : one,
          ),
        },
        'ana',
        new Random(1),
      );
    expect(decide('tactical').to).toBeUndefined();
    expect(decide('forgetful').to[0]).toBeLessThan(3);
  });

  test('ripostes after a dodge', () => {
    const spec = {
      rows: ['aG'],
      ana: { stats: { evasion: 3 } },
      golem: { does: { damage: 1, agility: 1 } },
    };
    expect(choice('tactical', { ...spec, monstersFirst: true })).toMatchObject({
      reaction: 'riposte',
    });
  });

  test('drinks a potion on its last HP', () => {
    const ana = { hp: 1, build: build({ backpack: ['health-potion'] }) };
    expect(choice('tactical', { rows: ['a.G'], ana })).toMatchObject({
      action: 'use',
      item: 'health-potion',
    });
  });

  test('swaps to the weapon that can hurt the boss', () => {
    const ana = { build: build({ weapon: 'knife', backpack: ['club'] }) };
    const golem = { stats: { armor: 3 } };
    expect(choice('tactical', { rows: ['aG'], ana, golem })).toMatchObject({
      action: 'swap',
      item: 'club',
    });
  });

  test('breaks the totem that shields the boss', () => {
    const ana = { hand: ['green', 'green', 'green', 'white', 'white'] };
    expect(choice('tactical', { rows: ['IaG'], ana, imp: { monster: 'idol' } })).toMatchObject({
      action: 'attack',
      target: 'imp',
    });
  });

  test('finds the use of an action that it has never seen', () => {
    const pack = {
      classes: [{ id: 'juggler', name: 'Juggler', actions: ['nudge'] }],
      actions: [
        {
          id: 'nudge',
          name: 'Nudge',
          wheel_cost: 2,
          beads: ['blue'],
          target: 'enemy',
          effects: [{ action: 'push', distance: 1 }],
        },
      ],
    };
    const ana = { build: build({}, undefined, 'juggler'), hand: ['blue'] };
    expect(choice('tactical', { rows: ['aGO'], ana, pack })).toMatchObject({ action: 'nudge' });
    expect(choice('tactical', { rows: ['aG.'], ana, pack }).action).not.toBe('nudge');
  });
});

test('the plain bot only approaches, attacks and ripostes', () => {
  const used = new Set();
  const bot = battleBots.plain(battle);
  for (const { id } of scenarios) {
    const onInput = (_, input) => used.add(input.action ?? input.reaction);
    playOut(battle, {
      setup: planScenario(lookup, id),
      seed: 1,
      botFor: () => bot,
      maxInputs: 200,
      onInput,
    });
  }
  expect(used).toContain('attack');
  expect(['move', 'run', 'attack', 'wait', 'riposte', 'pass']).toEqual(
    expect.arrayContaining([...used]),
  );
});

test('with random builds, tactical wins more than plain, and random least', () => {
  const random = new Random(1);
  const setups = scenarios.flatMap(({ id }) =>
    Array.from({ length: 6 }, () => {
      const heroes = [randomBuild(lookup, random), randomBuild(lookup, random)];
      expect(heroes.flatMap((hero) => checkBuild(lookup, hero))).toEqual([]);
      return planBattle(lookup, { scenario: id, heroes });
    }),
  );
  const [tactical, plain, blind] = ['tactical', 'plain', 'random'].map((name) => {
    const bot = battleBots[name](battle);
    const ends = setups.map((setup, seed) =>
      playOut(battle, { setup, seed, botFor: () => bot, maxInputs: 1000 }),
    );
    return ends.filter(({ ending }) => ending === 'victory').length;
  });
  expect(tactical).toBeGreaterThan(plain);
  expect(plain).toBeGreaterThanOrEqual(blind);
});
