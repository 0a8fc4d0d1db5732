import { sentences } from '#shared/kernel';
import type { ContentIndex } from './content-index';
import type { CompanionEvent } from './events';
import type { CompanionContent, EventCard, Room, Scenario } from './schema';
import type { CompanionView } from './state';
import { describeEvent } from './text/log';

/** The parts of the content that the players have uncovered. */
export function disclosedIn({
  scenario,
  revealed,
  result,
  encounters,
  chronicle,
}: CompanionView): Disclosed {
  return {
    scenario: revealed.length > 0 || result ? scenario : null,
    rooms: revealed,
    isWon: result === 'victory',
    encounters: [...chronicle.flatMap((record) => record.encounters), ...encounters],
  };
}

interface Disclosed extends Pick<CompanionView, 'scenario' | 'encounters'> {
  rooms: number[];
  isWon: boolean;
}

/** An unrevealed room: only its name, and a dummy region to show that the map is divided. */
function sealed({ name, open, region }: Room): Room {
  return {
    name,
    open,
    description: '',
    region: region.slice(0, 2).map(() => [0, 0]),
    monsters: [],
  };
}

/** The briefing names the kinds of monster for each size of party, but not how many or where. */
function kindsIn({ rooms }: Scenario): Room['monsters'] {
  const kinds = Map.groupBy(
    rooms.flatMap(({ monsters }) => monsters),
    ({ monster }) => monster,
  );
  return [...kinds.keys()].sort().map((monster) => {
    const presence = (size: 'two' | 'three' | 'four'): 'normal' | 'absent' =>
      kinds.get(monster)?.some((place) => place[size] !== 'absent') ? 'normal' : 'absent';
    return { monster, two: presence('two'), three: presence('three'), four: presence('four') };
  });
}

function scenarioFor(scenario: Scenario, disclosed: Disclosed): Scenario {
  const isPlayed = scenario.id === disclosed.scenario;
  const isRevealed = (room: number): boolean => isPlayed && disclosed.rooms.includes(room);
  const rooms = scenario.rooms.map((room, index) => (isRevealed(index) ? room : sealed(room)));
  const firstSealed = rooms.find((_room, index) => !isRevealed(index));
  if (firstSealed) firstSealed.monsters = kindsIn(scenario);
  return {
    ...scenario,
    conclusion: isPlayed && disclosed.isWon ? scenario.conclusion : '',
    picture: isPlayed ? scenario.picture : undefined,
    rooms,
  };
}

function eventFor(card: EventCard, { encounters }: Disclosed): EventCard {
  const met = encounters.filter(({ event }) => event === card.id);
  const isDrawn = met.length > 0;
  const options = card.options.map((option, index) =>
    met.some((encounter) => encounter.option === index)
      ? option
      : { choice: isDrawn ? option.choice : '?', outcome: '' },
  );
  return { ...card, description: isDrawn ? card.description : '', options };
}

/** Lists each kind explicitly, so that a new kind is hidden from guests by default. */
export function guestContent(content: CompanionContent, view: CompanionView): CompanionContent {
  const { rulesets, classes, modifier_decks, monsters, ability_decks, goals } = content;
  const disclosed = disclosedIn(view);
  return {
    rulesets,
    classes,
    modifier_decks,
    monsters,
    ability_decks,
    scenarios: content.scenarios.map((scenario) => scenarioFor(scenario, disclosed)),
    goals,
    events: content.events.map((card) => eventFor(card, disclosed)),
  };
}

const REVEALS: Partial<Record<CompanionEvent['type'], string>> = {
  'round-began': 'Everyone’s initiative had been revealed.',
  finished: 'Everyone’s battle goal had been revealed.',
  'room-revealed': 'The room had been revealed.',
  'event-drawn': 'The card had been revealed.',
  'event-resolved': 'Its outcome had been revealed.',
};

export function describeUndone(
  lookup: ContentIndex,
  events: CompanionEvent[],
): { what: string | null; revealed: string | null } {
  const telling = events.filter(({ type }) => type in REVEALS);
  const [first = events[0]] = telling;
  const revealed = new Set(sentences(...telling.map(({ type }) => REVEALS[type])));
  return {
    what: first ? describeEvent(lookup, first) : null,
    revealed: [...revealed].join(' ') || null,
  };
}
