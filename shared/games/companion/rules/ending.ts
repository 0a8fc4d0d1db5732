import { sumOf } from '#shared/kernel';
import { scenarioOf, type Position } from '../content-index';
import type { ScenarioRecord, CompanionSetup, Earnings, Result, Reward } from '../schema';
import { archiveRecords, recordsOf } from './chronicle';
import { stockOf } from './encounters';
import { characterFigures, figureOf, findCharacter } from './figures';
import { levelOf, levelValues } from './levels';
import { IN_PLAY, type Play, type Rules } from './play';
import { hasWon } from './progress';
import { applyReward } from './rewards';
import { openSections, sectionsOnOffer } from './script';
import { emptyScenarioState } from './start';

/** What a victory brings. Of a scenario that was won before, only gold and XP come again. */
export function rewardsOf(position: Position): Reward[] {
  const scenario = scenarioOf(position);
  if (position.state.result !== 'victory') return [];
  const rewards = [scenario, ...openSections(position)].flatMap(({ reward }) => reward ?? []);
  return hasWon(position.state, scenario.id)
    ? rewards.map(({ gold, xp }) => ({ gold, xp }))
    : rewards;
}

/** The scenario's results. They are recomputed after corrections, until they are recorded. */
export function scenarioRecordOf(position: Position): ScenarioRecord {
  const { lookup, state } = position;
  const rewards = rewardsOf(position);
  const { goldPerCoin, bonusXp } = levelValues(position);
  const won = state.result === 'victory';
  const earnings = characterFigures(state).map(
    ({ id: seat, name, coins, xp, goal, achieved, exhausted }): Earnings => ({
      seat,
      name,
      coins,
      gold: coins * goldPerCoin + sumOf(rewards, ({ gold = 0 }) => gold),
      xp,
      bonusXp: won ? bonusXp + sumOf(rewards, (reward) => reward.xp ?? 0) : 0,
      goal,
      checks: won && achieved ? (lookup.goals.find(goal)?.checks ?? 0) : 0,
      exhausted,
    }),
  );
  return {
    scenario: scenarioOf(position).id,
    level: levelOf(state),
    result: won ? 'victory' : 'defeat',
    rounds: state.round,
    encounters: state.encounters,
    earnings,
  };
}

/** The set-up for a new match that continues this campaign between scenarios. */
export function carriedSetup({ lookup, state }: Position): CompanionSetup {
  const { seats, ruleset, editions, characters, reputation, progress } = state;
  const events = lookup.events.all.map(({ id, deck }) => ({
    id,
    stocked: stockOf(state, deck).includes(id),
  }));
  return {
    characters: seats.length,
    ruleset,
    ...(editions && { editions }),
    carried: {
      characters,
      reputation,
      chronicle: recordsOf(state),
      ...(progress && { progress }),
      events,
    },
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
  for (const { gold, xp, ...rest } of rewardsOf(play)) applyReward(play, rest);
  state.chronicle.push(record);
  archiveRecords(play);
  delete state.script;
  Object.assign(state, emptyScenarioState());
  state.scenario = state.level = null;
  state.stage = 'scenario';
}

export function finishScenario({ state, context }: Play, result: Result): void {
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
  if (state.script) state.script.proposals = [];
  state.result = result;
  state.stage = 'summary';
  context.emit({ type: 'finished', result });
}

export const ENDING_RULES: Rules<'finish' | 'achieve' | 'next-scenario' | 'close'> = {
  finish: { stages: IN_PLAY, apply: (play, { result }) => finishScenario(play, result) },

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

  'next-scenario': {
    stages: ['summary'],
    check: (position) => (sectionsOnOffer(position).length > 0 ? 'Choose an ending first.' : null),
    apply: recordScenario,
  },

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
