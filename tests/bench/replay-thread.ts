// A thread that replays recorded fights on request, in place or through boardgame.io's reducer.
import { strictEqual } from 'node:assert';
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import { createBattle } from '#shared/games/battle';
import { canonicalJson, SeededContext } from '#shared/kernel';
import { content, scenarios } from '#tests/support/released-fights';
import { ignore, recordAll, replayerFor } from './recordings';

const require = createRequire(import.meta.url);
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');
const { INVALID_MOVE } = require('boardgame.io/core');

const battle = createBattle(content);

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

const { way, turn } = workerData;
const replay = { inPlace: replayerFor(battle), throughReducer: replayThroughReducer }[way];
const fights = recordAll(battle, scenarios);
for (const fight of fights) strictEqual(canonicalJson(replay(fight)), canonicalJson(fight.end));
parentPort.postMessage('ready');
for (;;) {
  Atomics.wait(turn, 0, 0);
  fights.forEach(replay);
  Atomics.store(turn, 0, 0);
  Atomics.notify(turn, 0);
}
