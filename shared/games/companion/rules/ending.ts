import { scenarioOf, type Position } from '../content-index';
import type { ScenarioRecord, CompanionSetup, Earnings } from '../schema';
import { stockOf } from './encounters';
import { characterFigures, figureOf, findCharacter } from './figures';
import { levelOf, levelValues } from './levels';
import { IN_PLAY, type Play, type Rules } from './play';
import { emptyScenarioState } from './start';

/** The scenario's results. They are recomputed after corrections, until they are recorded. */
export function scenarioRecordOf(position: Position): ScenarioRecord {
  const { lookup, state } = position;
  const { id, reward } = scenarioOf(position);
  const { goldPerCoin, bonusXp } = levelValues(position);
  const won = state.result === 'victory';
  const earnings = characterFigures(state).map(
    ({ id: seat, name, coins, xp, goal, achieved, exhausted }): Earnings => ({
      seat,
      name,
      coins,
      gold: coins * goldPerCoin + (won ? (reward?.gold ?? 0) : 0),
      xp,
      bonusXp: won ? bonusXp + (reward?.xp ?? 0) : 0,
      goal,
      checks: won && achieved ? (lookup.goals.find(goal)?.checks ?? 0) : 0,
      exhausted,
    }),
  );
  return {
    scenario: id,
    level: levelOf(state),
    result: won ? 'victory' : 'defeat',
    rounds: state.round,
    encounters: state.encounters,
    earnings,
  };
}

/** The set-up for a new match that continues this campaign between scenarios. */
export function carriedSetup({ lookup, state }: Position): CompanionSetup {
  const { seats, ruleset, characters, reputation, chronicle } = state;
  const events = lookup.events.all.map(({ id, deck }) => ({
    id,
    stocked: stockOf(state, deck).includes(id),
  }));
  return {
    characters: seats.length,
    ruleset,
    carried: { characters, reputation, chronicle, events },
  };
}

function recordScenario(play: Play): void {
  const { state } = play;
  const record = scenarioRecordOf(play);
  for (const { seat, gold, xp, bonusXp, checks } of record.earnings) {
    const character = findCharacter(state, seat);
    if (!character) continue;
    character.gold += gold;
    character.xp += xp + bonusXp;
    character.checks += checks;
  }
  state.chronicle.push(record);
  Object.assign(state, emptyScenarioState());
  state.scenario = state.level = null;
  state.stage = 'scenario';
}

export const ENDING_RULES: Rules<'finish' | 'achieve' | 'next-scenario' | 'close'> = {
  finish: {
    stages: IN_PLAY,
    apply({ state, context }, { result }) {
      context.markRevealed();
      for (const figure of characterFigures(state)) {
        figure.goal = state.secrets.find(({ seat }) => seat === figure.id)?.goal ?? null;
      }
      // A round whose initiatives were never shown was not played.
      if (state.groups.length === 0) state.round = Math.max(1, state.round - 1);
      state.secrets = [];
      state.ready = [];
      state.retaliations = [];
      state.turn = state.attack = state.arrival = null;
      state.result = result;
      state.stage = 'summary';
      context.emit({ type: 'finished', result });
    },
  },

  achieve: {
    stages: ['summary'],
    check({ state }, { figure }) {
      if (figureOf(state, figure).kind !== 'character') return 'Only characters have goals.';
      return state.result === 'victory' ? null : 'A battle goal counts only on a victory.';
    },
    apply({ state }, { figure: id, achieved }) {
      for (const figure of characterFigures(state))
        if (figure.id === id) figure.achieved = achieved;
    },
  },

  'next-scenario': { stages: ['summary'], apply: recordScenario },

  close: {
    stages: ['scenario', 'summary'],
    check({ state }) {
      const played = state.stage === 'summary' || state.chronicle.length > 0;
      return played ? null : 'No scenario has been played yet.';
    },
    apply(play) {
      if (play.state.stage === 'summary') recordScenario(play);
      play.state.stage = 'closed';
      play.context.emit({ type: 'closed' });
    },
  },
};
