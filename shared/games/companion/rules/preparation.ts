import type { Seat } from '#shared/kernel';
import { inEditions, rulesOf, scenarioOf } from '../content-index';
import type { CompanionState } from '../state';
import { newFigure, seatName } from './figures';
import { healthAt, levelOf, scaleOf } from './levels';
import { deckOf, MONSTER_SIDE, newPile } from './modifiers';
import type { Play, Rules } from './play';
import { openingRooms, revealRooms } from './rooms';
import { evaluateStats } from './stats';

export function unready(state: CompanionState): Seat[] {
  return state.seats.filter((seat) => !state.ready.includes(seat));
}

function beginScenario(play: Play): void {
  const { lookup, state, context } = play;
  state.level = levelOf(state);
  state.modifiers = [newPile(lookup, MONSTER_SIDE, rulesOf(play).modifier_deck)];
  for (const character of state.characters) {
    const { seat, name, level, class: id } = character;
    const chosen = lookup.classes.get(id);
    const stats = evaluateStats({ health: healthAt(chosen, level) }, scaleOf(state));
    state.figures.push({
      kind: 'character',
      ...newFigure(seat, { name, icon: chosen.icon }, stats),
      exhausted: false,
      goal: null,
      achieved: false,
    });
    state.modifiers.push(deckOf(play, character));
  }
  state.stage = 'events';
  context.emit({ type: 'scenario-began', scenario: scenarioOf(play).id, level: state.level });
}

export function dealGoals(play: Play): void {
  const { state, context } = play;
  const deck = context.random('goals').shuffled(inEditions(play, 'goals').map(({ id }) => id));
  state.secrets = state.seats.map((seat) => ({
    seat,
    offered: deck.splice(0, rulesOf(play).goals_dealt),
    goal: null,
    initiative: null,
  }));
  state.stage = 'goals';
}

export const PREPARATION_RULES: Rules<'scenario' | 'ready' | 'goal'> = {
  scenario: {
    stages: ['scenario'],
    check({ lookup: { scenarios } }, { scenario }) {
      return scenarios.find(scenario) ? null : `There is ${scenarios.missing(scenario)}`;
    },
    apply({ state }, { scenario }) {
      state.scenario = scenario;
      state.ready = [];
    },
  },

  ready: {
    stages: ['scenario', 'room'],
    personal: true,
    check({ state }, _input, seat) {
      if (state.scenario === null) return 'Choose a scenario first.';
      return state.ready.includes(seat) ? `${seatName(state, seat)} has confirmed already.` : null;
    },
    apply(play, _input, seat) {
      const { state } = play;
      state.ready.push(seat);
      if (unready(state).length > 0) return;
      state.ready = [];
      if (!state.arrival) return beginScenario(play);
      state.stage = state.arrival.resume;
      state.arrival = null;
    },
  },

  goal: {
    stages: ['goals'],
    personal: true,
    check({ state }, { goal }, seat) {
      const dealt = state.secrets.find((secrets) => secrets.seat === seat)?.offered;
      return dealt?.includes(goal) ? null : 'Keep one of the goals that you were dealt.';
    },
    apply(play, { goal }, seat) {
      const { state, context } = play;
      for (const secrets of state.secrets) if (secrets.seat === seat) secrets.goal = goal;
      if (state.ready.includes(seat)) return;
      state.ready.push(seat);
      context.emit({ type: 'decided', seat, name: seatName(state, seat), what: 'goal' });
      if (unready(state).length > 0) return;
      revealRooms(play, openingRooms(scenarioOf(play)), 'initiative');
    },
  },
};
