import type { Seat } from '#shared/kernel';
import { inEditions, type ContentIndex } from '../content-index';
import type { CompanionSetup, EventCard, EventDeck } from '../schema';
import type { CompanionState, ScenarioState } from '../state';
import { archiveRecords, scenariosWon } from './chronicle';
import { advanceCampaign } from './rewards';

export function characterSeats({ characters }: CompanionSetup): Seat[] {
  return Array.from({ length: characters }, (_, index) => `c${index + 1}`);
}

export function emptyScenarioState(): ScenarioState {
  return {
    round: 1,
    figures: [],
    made: 0,
    revealed: [],
    arrival: null,
    elements: {
      fire: 'inert',
      ice: 'inert',
      air: 'inert',
      earth: 'inert',
      light: 'inert',
      dark: 'inert',
    },
    infusing: [],
    modifiers: [],
    abilities: [],
    entered: [],
    groups: [],
    acted: [],
    skipped: [],
    turn: null,
    question: null,
    picks: [],
    attack: null,
    retaliations: [],
    looseCoins: 0,
    encounters: [],
    result: null,
  };
}

function checkCarried(lookup: ContentIndex, setup: CompanionSetup): string | null {
  if (!setup.carried) return null;
  const { characters, chronicle, progress } = setup.carried;
  if (characters.map(({ seat }) => seat).join() !== characterSeats(setup).join()) {
    return 'The campaign does not have a character for each seat.';
  }
  const roster = [...characters, ...(progress?.bench ?? [])];
  const items = [...roster.flatMap((it) => it.items ?? []), ...(progress?.stash ?? [])];
  const needs = [
    ...items.map((id) => [lookup.items, id] as const),
    ...roster.map((character) => [lookup.classes, character.class] as const),
    ...chronicle.map(({ scenario }) => [lookup.scenarios, scenario] as const),
    ...chronicle.flatMap((it) => it.encounters.map(({ event }) => [lookup.events, event] as const)),
  ];
  const lost = needs.find(([catalog, id]) => !catalog.find(id));
  return lost ? `The campaign needs what the content has lost: ${lost[0].missing(lost[1])}` : null;
}

/** Why the content cannot support this set-up, or null. */
export function checkSetup(lookup: ContentIndex, setup: CompanionSetup): string | null {
  const { characters, ruleset } = setup;
  const rules = ruleset === undefined ? lookup.rulesets.all[0] : lookup.rulesets.find(ruleset);
  if (!rules) return `There is ${lookup.rulesets.missing(ruleset ?? 'standard')}`;
  if (lookup.classes.all.length === 0) return 'There is no class to play. Add one in the workshop.';
  const chosen = { lookup, state: setup };
  if (inEditions(chosen, 'scenarios').length === 0)
    return 'There is no scenario. Add one in the workshop.';
  const needed = characters * rules.goals_dealt;
  if (inEditions(chosen, 'goals').length >= needed) return checkCarried(lookup, setup);
  return `${characters} characters need ${needed} battle goals. Add some in the workshop.`;
}

export function initialState(lookup: ContentIndex, setup: CompanionSetup): CompanionState {
  const carried = structuredClone(setup.carried);
  const own = inEditions({ lookup, state: setup }, 'events');
  const isStocked = (card: EventCard): boolean =>
    carried?.events.find(({ id }) => id === card.id)?.stocked ??
    (!card.locked && own.includes(card));
  const deckOf = (deck: EventDeck): CompanionState['eventDecks'][EventDeck] => {
    const cards = lookup.events.all.filter((event) => event.deck === deck && isStocked(event));
    return { left: cards.map(({ id }) => id), drawn: [] };
  };
  const state: CompanionState = {
    ...emptyScenarioState(),
    stage: carried ? 'scenario' : 'party',
    ruleset: setup.ruleset ?? lookup.rulesets.all[0]?.id ?? '',
    seats: characterSeats(setup),
    characters: carried?.characters ?? [],
    ready: [],
    scenario: null,
    level: null,
    reputation: carried?.reputation ?? 0,
    eventDecks: { city: deckOf('city'), road: deckOf('road') },
    chronicle: carried?.chronicle ?? [],
    secrets: [],
    ...(carried?.progress && { progress: carried.progress }),
    ...(setup.editions && { editions: [...setup.editions] }),
  };
  // A campaign of 0.1.0 has victories, but not what they have opened since.
  for (const id of carried?.progress ? [] : scenariosWon(state)) {
    const { gold, xp, ...rest } = lookup.scenarios.get(id).reward ?? {};
    if (Object.keys(rest).length > 0) advanceCampaign({ lookup, state }, rest);
  }
  archiveRecords({ lookup, state });
  return state;
}
