import type { Prompt, Seat } from '#shared/kernel';
import type { Position } from '../content-index';
import type { CompanionInput } from '../schema';
import type { CompanionState, Stage } from '../state';
import { ATTACK_RULES } from './attack';
import { BOARD_RULES, CORRECTION_RULES } from './corrections';
import { ENCOUNTER_RULES } from './encounters';
import { ENDING_RULES } from './ending';
import { findCharacter, findFigure } from './figures';
import { TABLE_SEAT, type Play, type Rule, type Rules } from './play';
import { PREPARATION_RULES, unready } from './preparation';
import { ROOM_RULES } from './rooms';
import { ROSTER_RULES } from './roster';
import { ROUND_RULES, undecided } from './rounds';
import { SCRIPT_RULES } from './scenario-rules';
import { STANDEE_RULES } from './standees';
import { advance, TURN_RULES } from './turns';

const RULES: Rules<CompanionInput['type']> = {
  ...PREPARATION_RULES,
  ...ROSTER_RULES,
  ...SCRIPT_RULES,
  ...ENCOUNTER_RULES,
  ...ROOM_RULES,
  ...STANDEE_RULES,
  ...ROUND_RULES,
  ...TURN_RULES,
  ...ATTACK_RULES,
  ...BOARD_RULES,
  ...CORRECTION_RULES,
  ...ENDING_RULES,
};

const NOW: Record<Stage, string> = {
  party: 'characters are being chosen',
  scenario: 'the scenario is being chosen',
  events: 'the party is on its way',
  goals: 'battle goals are being chosen',
  room: 'a room is being set up',
  initiative: 'initiatives are being entered',
  turns: 'the round is under way',
  summary: 'the scenario is over',
  closed: 'the campaign is over',
};

export function checkInput(position: Position, seat: Seat, input: CompanionInput): string | null {
  const { state } = position;
  const rule: Rule<CompanionInput> = RULES[input.type];
  if (!state.seats.includes(seat)) {
    if (seat !== TABLE_SEAT) return 'That seat is not at this table.';
    if (rule.personal) return 'Each character decides that for itself.';
  }
  if (!rule.stages.includes(state.stage)) return `Not now: ${NOW[state.stage]}.`;
  if ('figure' in input && !findFigure(state, input.figure)) {
    return 'That figure is no longer in play.';
  }
  return rule.check?.(position, input, seat) ?? null;
}

export function applyInput(play: Play, seat: Seat, input: CompanionInput): void {
  const rule: Rule<CompanionInput> = RULES[input.type];
  rule.apply(play, input, seat);
  advance(play);
}

/** A prompt's kind is the stage. */
export function promptsOf(state: CompanionState): Prompt[] {
  return askedSeats(state).map((seat) => ({ seat, kind: state.stage }));
}

function askedSeats(state: CompanionState): Seat[] {
  switch (state.stage) {
    case 'party':
      return state.seats.filter((seat) => !findCharacter(state, seat));
    case 'scenario':
      return state.scenario === null ? [TABLE_SEAT] : unready(state);
    case 'goals':
    case 'room':
      return unready(state);
    case 'initiative':
      // With nobody left to ask, a rule or the scenario's end is waiting for the table.
      return undecided(state).length === 0 ? [TABLE_SEAT] : undecided(state);
    case 'events':
    case 'turns':
    case 'summary':
      return [TABLE_SEAT];
    case 'closed':
      return [];
  }
}
