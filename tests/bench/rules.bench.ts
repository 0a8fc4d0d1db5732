import { strictEqual } from 'node:assert';
import { createRequire } from 'node:module';
import {
  battleBots,
  createBattle,
  mergePacks,
  packSchema,
  planScenario,
} from '#shared/games/battle';
import { canonicalJson, playOut, SeededContext } from '#shared/kernel';
import * as shipped from '#tests/support/battle';
import { content, scenarios } from '#tests/support/released-fights';
import { micros, timeInTurns } from './timing';

const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');
const { INVALID_MOVE } = require('boardgame.io/core');

const FIGHTS_A_SCENARIO = 8;
const battle = createBattle(content);
const ignore = () => undefined;

function record(rules, setup, seed) {
  const bot = battleBots.tactical(rules);
  const inputs = [];
  const onInput = (seat, input) => inputs.push({ seat, input });
  const end = playOut(rules, { setup, seed, botFor: () => bot, maxInputs: 1000, onInput });
  return { setup, seed, inputs, end };
}

function recordAll(rules, all) {
  return all.flatMap(({ id }) => {
    const setup = planScenario(rules.lookup, id);
    return Array.from({ length: FIGHTS_A_SCENARIO }, (_, seed) => record(rules, setup, seed));
  });
}

const replayerFor =
  (rules, onEvent = ignore) =>
  ({ setup, seed, inputs }) => {
    const context = new SeededContext(seed, onEvent);
    const state = rules.start(setup, context);
    for (const { seat, input } of inputs) {
      if (rules.check(state, seat, input)) throw new Error('A recorded input was refused.');
      rules.apply(state, seat, input, context);
    }
    return state;
  };
const replayInPlace = replayerFor(battle);

/** Every boss gets ten triggers. They only move a counter, so the recorded inputs stay legal. */
function withTenTriggers() {
  const moments =
    'turn_start turn_end rotation_end attacked hit attacks lands_hit damaged moved enemy_damaged';
  const triggers = moments.split(' ').map((when, index) => ({
    when,
    if: "stacks(self, 'tally') < 9 or self.hp * 2 < self.max_hp",
    effects: [
      {
        action: index % 2 ? 'cure' : 'apply',
        condition: 'tally',
        conditions: ['tally'],
        who: 'self',
      },
    ],
  }));
  const pack = packSchema.parse({
    conditions: [{ id: 'tally', name: 'Tally', stacks: 9 }],
    monsters: content.monsters
      .filter(({ minion }) => !minion)
      .map((boss) => ({ ...boss, triggers })),
  });
  return createBattle(mergePacks([content, pack]));
}

/**
 * The rules cache by the identity of ground and attributes, and a new proxy on each move would
 * make them compile the map again. Immer leaves instances of a class alone, so it is spared that.
 */
class Unproxied {}
function spareCaches(state) {
  for (const part of [state.ground, ...state.creatures.map((creature) => creature.attributes)]) {
    if (part && !(part instanceof Unproxied)) Object.setPrototypeOf(part, Unproxied.prototype);
  }
  return state;
}

/** The same rules as one move. The random streams live in its state, as they must to be saved. */
const game = {
  setup: (_, { setup, seed }) => {
    const context = new SeededContext(seed, ignore);
    return { seed, state: spareCaches(battle.start(setup, context)), streams: context.positions() };
  },
  moves: {
    play({ G }, seat, input) {
      if (battle.check(G.state, seat, input)) return INVALID_MOVE;
      const context = new SeededContext(G.seed, ignore, G.streams);
      battle.apply(G.state, seat, input, context);
      spareCaches(G.state);
      G.streams = context.positions();
    },
  },
  disableUndo: true,
};
const reducer = CreateGameReducer({ game });

function replayThroughReducer(fight) {
  let state = InitializeGame({ game, numPlayers: 1, setupData: fight });
  for (const { seat, input } of fight.inputs) {
    const payload = { type: 'play', args: [seat, input], playerID: '0' };
    state = reducer(state, { type: 'MAKE_MOVE', payload });
  }
  return state.G.state;
}

export function measure() {
  const fights = recordAll(battle, scenarios);
  const today = recordAll(shipped.battle, shipped.scenarios);
  const inputs = fights.reduce((sum, fight) => sum + fight.inputs.length, 0);
  const triggered = withTenTriggers();
  let firings = 0;
  fights.forEach(replayerFor(triggered, ({ type }) => (firings += Number(type === 'triggered'))));
  const replayTriggered = replayerFor(triggered);
  const [inPlace, firing, thinking, tryingOut] = timeInTurns([
    () => fights.forEach(replayInPlace),
    () => fights.forEach(replayTriggered),
    () => fights.forEach(({ setup, seed }) => record(battle, setup, seed)),
    () => today.forEach(({ setup, seed }) => record(shipped.battle, setup, seed)),
  ]);
  // Last, because the reducer freezes what it touches and hands the rules its proxies.
  for (const fight of fights) {
    strictEqual(canonicalJson(replayInPlace(fight)), canonicalJson(fight.end));
    strictEqual(canonicalJson(replayThroughReducer(fight)), canonicalJson(fight.end));
  }
  const [reduced] = timeInTurns([() => fights.forEach(replayThroughReducer)], { rounds: 5 });
  return [
    {
      name: "Applying inputs, beside boardgame.io's reducer",
      value: reduced / inPlace,
      unit: 'times faster',
      atLeast: 30,
      detail: `${micros(inPlace / inputs)} and ${micros(reduced / inputs)} an input; ${fights.length} fights`,
    },
    {
      name: 'A fight with ten triggers, beside the same without',
      value: firing / inPlace,
      unit: 'times the cost',
      atMost: 2,
      detail: `${micros(firing / fights.length)} and ${micros(inPlace / fights.length)} a fight; ${Math.round(firings / fights.length)} firings a fight`,
    },
    {
      name: 'A tactical fight, beside replaying it',
      value: thinking / inPlace,
      unit: 'times the cost',
      atMost: 20,
      detail: `${micros(thinking / fights.length)} and ${micros(inPlace / fights.length)} a fight`,
    },
    {
      name: 'A tactical fight as shipped, beside one of 0.1.0',
      value: tryingOut / today.length / (thinking / fights.length),
      unit: 'times the cost',
      detail: `${micros(tryingOut / today.length)} a fight`,
    },
  ];
}
