import { sumOf } from '#shared/kernel';
import { takeCard } from '#shared/tabletop/deck';
import type { Position } from '../content-index';
import type { Encounter, EventCard, EventDeck, EventOption, InputOf } from '../schema';
import type { CompanionState } from '../state';
import { give } from './conditions';
import { characterFigures } from './figures';
import { hurt } from './health';
import { ANY_TIME, type Rules } from './play';
import { dealGoals } from './preparation';
import { applyReward, stockEvent } from './rewards';

export function encounterIn({ lookup, state }: Position, deck: EventDeck): Encounter | undefined {
  return state.encounters.find(({ event }) => lookup.events.get(event).deck === deck);
}

export function stockOf(state: CompanionState, deck: EventDeck): string[] {
  const { left, drawn } = state.eventDecks[deck];
  return [...left, ...drawn];
}

/** The last scenario leads straight to this one, so the party needs no road event. */
export function isLinked({ lookup, state }: Position): boolean {
  const last = lookup.scenarios.find(state.chronicle.at(-1)?.scenario);
  return last !== undefined && last.links.some((id) => id === state.scenario);
}

/** What the table may choose. An option that stands in for the one before it is not offered. */
export function choicesOf({ options }: EventCard): { choice: string; option: number }[] {
  return options.flatMap(({ choice }, option) => {
    const before = options[option - 1];
    return before?.only_if && before.choice === choice ? [] : { choice, option };
  });
}

function holds({ characters, reputation }: CompanionState, { only_if = {} }: EventOption): boolean {
  const { classes = [], min_reputation = -Infinity, max_reputation = Infinity, gold = 0 } = only_if;
  return (
    (classes.length === 0 || characters.some((it) => classes.includes(it.class))) &&
    reputation >= min_reputation &&
    reputation <= max_reputation &&
    sumOf(characters, (it) => it.gold) >= gold
  );
}

/** The first option with the same choice, from this one on, that holds; or -1. */
function optionTaken({ lookup, state }: Position, input: InputOf<'event-option'>): number {
  const { options } = lookup.events.get(input.event);
  const choice = options[input.option]?.choice;
  return options.findIndex(
    (option, index) => index >= input.option && option.choice === choice && holds(state, option),
  );
}

function checkResolved(state: CompanionState): string | null {
  const open = state.encounters.some(({ option }) => option === null);
  return open ? 'Choose what the party does first.' : null;
}

export const ENCOUNTER_RULES: Rules<'draw-event' | 'event-option' | 'stock-event' | 'set-out'> = {
  'draw-event': {
    stages: ['events'],
    check(position, { deck }) {
      if (encounterIn(position, deck)) return `The party has had its ${deck} event.`;
      if (stockOf(position.state, deck).length === 0) return `The ${deck} deck is empty.`;
      return checkResolved(position.state);
    },
    apply({ state, context }, { deck }) {
      const event = takeCard(state.eventDecks[deck], context.random(`events:${deck}`));
      state.encounters.push({ event, option: null });
      context.emit({ type: 'event-drawn', event });
    },
  },

  'event-option': {
    stages: ['events'],
    check(position, input) {
      const [{ lookup, state }, { event, option }] = [position, input];
      const open = state.encounters.some((one) => one.event === event && one.option === null);
      if (!open) return 'That event is not waiting for a choice.';
      if (!lookup.events.get(event).options[option]) return 'The event has no such option.';
      return optionTaken(position, input) < 0 ? 'The party lacks what that takes.' : null;
    },
    apply(play, input) {
      const { lookup, state, context } = play;
      const [event, option] = [input.event, optionTaken(play, input)];
      const card = lookup.events.get(event);
      const chosen = card.options[option];
      if (!chosen) return;
      for (const encounter of state.encounters) encounter.option ??= option;
      context.emit({ type: 'event-resolved', event, option });
      state.reputation += chosen.reputation ?? 0;
      for (const character of state.characters) {
        character.gold = Math.max(0, character.gold + (chosen.gold ?? 0));
        character.xp = Math.max(0, character.xp + (chosen.xp ?? 0));
      }
      for (const figure of characterFigures(state)) {
        // Nobody is exhausted before the scenario has begun.
        const damage = Math.min(chosen.damage ?? 0, figure.hp - 1);
        if (damage > 0) hurt(play, figure, damage, 'other');
        for (const effect of chosen.conditions ?? []) give(play, figure, effect);
      }
      stockEvent(play, event, false);
      if (chosen.returns) state.eventDecks[card.deck].drawn.push(event);
      for (const added of chosen.adds ?? []) stockEvent(play, added, true);
      applyReward(play, chosen.reward ?? {});
    },
  },

  'stock-event': {
    stages: ANY_TIME,
    check({ lookup: { events } }, { event }) {
      return events.find(event) ? null : `There is ${events.missing(event)}`;
    },
    apply(play, { event, stocked }) {
      stockEvent(play, event, stocked);
      const { name } = play.lookup.events.get(event);
      play.context.emit({ type: 'corrected', name, what: 'deck', to: stocked ? 'in' : 'out' });
    },
  },

  'set-out': { stages: ['events'], check: ({ state }) => checkResolved(state), apply: dealGoals },
};
