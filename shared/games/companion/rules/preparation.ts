import type { Seat } from '#shared/kernel';
import { rulesOf, scenarioOf } from '../content-index';
import type { Scenario } from '../schema';
import type { CompanionState } from '../state';
import { findCharacter, newFigure, seatName } from './figures';
import { healthAt, levelOf, scaleOf } from './levels';
import { MONSTER_SIDE, newPile } from './modifiers';
import type { Play, Rules } from './play';
import { openingRooms, revealRooms } from './rooms';
import { evaluateStats } from './stats';

export function unready(state: CompanionState): Seat[] {
  return state.seats.filter((seat) => !state.ready.includes(seat));
}

export function hasWon(state: CompanionState, id: string): boolean {
  return state.chronicle.some(({ scenario, result }) => scenario === id && result === 'victory');
}

/** The scenarios that should have been won first. They warn, and do not forbid. */
export function unmetRequirements(state: CompanionState, { requires }: Scenario): string[] {
  return requires.filter((id) => !hasWon(state, id));
}

function beginScenario(play: Play): void {
  const { lookup, state, context } = play;
  const standard = rulesOf(play).modifier_deck;
  state.level = levelOf(state);
  state.modifiers = [newPile(lookup, MONSTER_SIDE, standard)];
  for (const { seat, name, level, class: id } of state.characters) {
    const chosen = lookup.classes.get(id);
    const stats = evaluateStats({ health: healthAt(chosen, level) }, scaleOf(state));
    state.figures.push({
      kind: 'character',
      ...newFigure(seat, { name, icon: chosen.icon }, stats),
      exhausted: false,
      goal: null,
      achieved: false,
    });
    state.modifiers.push(newPile(lookup, seat, chosen.modifier_deck ?? standard));
  }
  state.stage = 'events';
  context.emit({ type: 'scenario-began', scenario: scenarioOf(play).id, level: state.level });
}

export function dealGoals(play: Play): void {
  const { lookup, state, context } = play;
  const deck = context.random('goals').shuffled(lookup.goals.all.map(({ id }) => id));
  state.secrets = state.seats.map((seat) => ({
    seat,
    offered: deck.splice(0, rulesOf(play).goals_dealt),
    goal: null,
    initiative: null,
  }));
  state.stage = 'goals';
}

export const PREPARATION_RULES: Rules<'join' | 'scenario' | 'ready' | 'goal'> = {
  /** Between scenarios it also changes a character's level, class or name. */
  join: {
    stages: ['party', 'scenario'],
    personal: true,
    check({ lookup: { classes } }, input) {
      return classes.find(input.class) ? null : `There is ${classes.missing(input.class)}`;
    },
    apply({ lookup, state, context }, input, seat) {
      const others = state.characters.filter((other) => other.seat !== seat);
      const wanted = input.name ?? lookup.classes.get(input.class).name;
      let name = wanted;
      for (let copy = 2; others.some((other) => other.name === name); copy++) {
        name = `${wanted} ${copy}`;
      }
      const kept = findCharacter(state, seat) ?? { gold: 0, xp: 0, checks: 0, usesDeck: false };
      const chosen = { name, class: input.class, level: input.level };
      state.characters = [...others, { ...kept, seat, ...chosen }].sort(
        (a, b) => state.seats.indexOf(a.seat) - state.seats.indexOf(b.seat),
      );
      state.ready = [];
      if (state.characters.length === state.seats.length) state.stage = 'scenario';
      context.emit({ type: 'joined', ...chosen });
    },
  },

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
