import type { Seat } from '#shared/kernel';
import { reshuffle } from '#shared/tabletop/deck';
import { LAST_INITIATIVE } from '../schema';
import type { CompanionState, MarkedDeck } from '../state';
import { drawAbilities } from './abilities';
import { wane } from './elements';
import { characterFigures, checkStanding, isStanding, seatName } from './figures';
import { MONSTER_SIDE } from './modifiers';
import { orderObjectives } from './order';
import { proposeRules } from './triggers';
import type { Play, Rules } from './play';

/** The characters still standing whose initiative is not in. */
export function undecided(state: CompanionState): Seat[] {
  const standing = characterFigures(state).filter(isStanding);
  return standing.map(({ id }) => id).filter((seat) => !state.entered.includes(seat));
}

export function allExhausted(state: CompanionState): boolean {
  return !characterFigures(state).some(isStanding);
}

/** Shows the initiatives and the monsters' cards. */
export function beginRound(play: Play): void {
  const { state, context } = play;
  context.markRevealed();
  for (const secrets of state.secrets) {
    const { seat: id, initiative: entered } = secrets;
    secrets.initiative = null;
    if (entered === null) continue;
    const resting = entered === 'rest';
    const initiative = resting ? LAST_INITIATIVE : entered;
    const name = seatName(state, id);
    state.groups.push({ kind: 'character', id, name, initiative, precedence: 0, resting });
  }
  const initiatives = state.groups.map(({ name, initiative }) => ({ name, initiative }));
  context.emit({ type: 'round-began', round: state.round, initiatives });
  drawAbilities(play, false);
  orderObjectives(state);
  state.stage = 'turns';
  state.entered = [];
}

export function endRound(play: Play): void {
  const { lookup, state, context } = play;
  context.emit({ type: 'round-ended', round: state.round });
  wane(play);
  const tidy = <Card>(deck: MarkedDeck<Card>, name: string): void => {
    if (!deck.marked) return;
    reshuffle(deck);
    deck.marked = false;
    context.emit({ type: 'reshuffled', deck: name });
  };
  for (const pile of state.abilities) {
    tidy(pile, `${lookup.monsters.get(pile.monster).name} abilities`);
  }
  for (const pile of state.modifiers) {
    const owner = pile.owner === MONSTER_SIDE ? 'Monster' : seatName(state, pile.owner);
    tidy(pile, `${owner} modifiers`);
  }
  for (const figure of state.figures) {
    figure.roundShield = figure.roundRetaliate = figure.roundRetaliateRange = 0;
    figure.arriving = false;
  }
  state.groups = [];
  state.acted = [];
  state.skipped = [];
  proposeRules(play, 'round-end');
  state.round += 1;
  proposeRules(play, 'round-start');
  state.stage = 'initiative';
}

export const ROUND_RULES: Rules<'initiative'> = {
  /** It can be changed until the last one is in. */
  initiative: {
    stages: ['initiative'],
    personal: true,
    check: ({ state }, _input, seat) => checkStanding(state, seat),
    apply({ state, context }, { initiative }, seat) {
      for (const secrets of state.secrets) {
        if (secrets.seat === seat) secrets.initiative = initiative;
      }
      if (state.entered.includes(seat)) return;
      state.entered.push(seat);
      context.emit({ type: 'decided', seat, name: seatName(state, seat), what: 'initiative' });
    },
  },
};
