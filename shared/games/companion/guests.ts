import { fingerprint, sentences, type Cutout } from '#shared/kernel';
import type { ContentIndex, Position } from './content-index';
import { outlineOf } from './regions';
import type { CompanionEvent } from './events';
import { recordsOf, scenariosWon } from './rules/chronicle';
import { heldItems, progressOf, shopItems, statusOf } from './rules/progress';
import { doorsOf, openSections, scriptOf, sectionsOnOffer } from './rules/script';
import type {
  CompanionContent,
  Encounter,
  EventCard,
  Reward,
  Room,
  Scenario,
  ScenarioRule,
  Section,
} from './schema';
import { describeEvent } from './text/log';

/** The parts of the content that the players have uncovered. */
interface Disclosed {
  scenario: string | null;
  /** The locked scenarios that have been unlocked or chosen. */
  reached: string[];
  rooms: number[];
  doors: number[];
  rules: number[];
  sections: string[];
  offered: string[];
  isWon: boolean;
  won: string[];
  items: string[];
  encounters: Encounter[];
}

export function disclosedIn(position: Position): Disclosed {
  const { state } = position;
  const { revealed, result } = state;
  const isBegun = revealed.length > 0 || result !== null;
  const items = [
    ...shopItems(position).map(({ id }) => id),
    ...heldItems(state),
    ...progressOf(state).designs,
  ];
  return {
    scenario: isBegun ? state.scenario : null,
    reached: position.lookup.scenarios.all.flatMap((it) =>
      it.locked && (it.id === state.scenario || statusOf(state, it) !== 'locked') ? it.id : [],
    ),
    rooms: revealed,
    doors: isBegun ? doorsOf(position) : [],
    rules: scriptOf(state).shown,
    sections: isBegun ? openSections(position).map(({ id }) => id) : [],
    offered: isBegun ? sectionsOnOffer(position).map(({ id }) => id) : [],
    isWon: result === 'victory',
    won: scenariosWon(state),
    items: [...new Set(items)].sort(),
    encounters: [...recordsOf(state).flatMap((record) => record.encounters), ...state.encounters],
  };
}

/** No section has this id, so a room that belongs to it is never offered. */
const OUT_OF_REACH = '?';
const NO_BRIEFING = { tokens: [], introduction: '', goal: '', special_rules: '' };
const SEALED_RULE: ScenarioRule = { when: 'whenever', effects: [], note: '' };

/** An unrevealed room: its door if the party is at it, and a dummy region if the map is divided. */
function sealed({ door, open, region, section }: Room, index: number, isNear: boolean): Room {
  return {
    name: (isNear && door) || `Room ${index + 1}`,
    open: open && !section,
    description: '',
    region: region.slice(0, 2).map(() => [0, 0]),
    monsters: [],
    ...(!isNear && { section: OUT_OF_REACH }),
  };
}

/** What a treasure holds is told in the log, once it is looted. */
function revealedRoom(room: Room): Room {
  return room.treasures
    ? { ...room, treasures: room.treasures.map(({ name }) => ({ name })) }
    : room;
}

/** The briefing names the kinds of monster for each size of party, but not how many or where. */
function kindsIn({ rooms }: Scenario): Room['monsters'] {
  const kinds = Map.groupBy(
    rooms.flatMap(({ monsters, section }) => (section ? [] : monsters)),
    ({ monster }) => monster,
  );
  return [...kinds.keys()].sort().map((monster) => {
    const presence = (size: 'two' | 'three' | 'four'): 'normal' | 'absent' =>
      kinds.get(monster)?.some((place) => place[size] !== 'absent') ? 'normal' : 'absent';
    return { monster, two: presence('two'), three: presence('three'), four: presence('four') };
  });
}

/** Of a scenario that was won, the graph needs what it opened and closed. */
function pathsOf(reward: Reward | undefined): Scenario['reward'] {
  return { gold: 0, xp: 0, unlocks: reward?.unlocks, blocks: reward?.blocks };
}

function sectionsFor(
  { sections = [] }: Scenario,
  { sections: open, offered, isWon }: Disclosed,
): Section[] {
  return sections.flatMap(({ id, name, text, ending, reward }) => {
    if (open.includes(id)) return { id, name, text, ending, reward: isWon ? reward : undefined };
    return offered.includes(id) ? { id, name, ending, text: '' } : [];
  });
}

/** The revealed rooms of the map. Null if the map is not divided into rooms. */
function cutoutOf({ picture, rooms }: Scenario, revealed: number[]): Cutout | null {
  if (!picture || rooms.every(({ region }) => region.length < 2)) return null;
  const outlines = revealed.map((index) => outlineOf(rooms[index]?.region ?? []));
  // Repeated to the length of a picture's hash.
  return { name: fingerprint([picture, outlines]).repeat(4), picture, outlines };
}

export function guestCutouts({ lookup, state }: Position): Cutout[] {
  const scenario = lookup.scenarios.find(state.scenario);
  const cutout = scenario && state.revealed.length > 0 && cutoutOf(scenario, state.revealed);
  return cutout ? [cutout] : [];
}

/** What the scenario in play has shown so far. */
function playedParts(scenario: Scenario, disclosed: Disclosed): Partial<Scenario> {
  const length = Math.max(-1, ...disclosed.rules) + 1;
  const rules = (scenario.rules ?? [])
    .slice(0, length)
    .map((rule, index) => (disclosed.rules.includes(index) ? rule : SEALED_RULE));
  const met = [
    ...disclosed.rooms.flatMap((room) => scenario.rooms[room]?.objectives ?? []),
    ...rules.flatMap(({ effects }) => effects.filter((effect) => 'objective' in effect)),
  ].map(({ objective }) => objective);
  return {
    picture: cutoutOf(scenario, disclosed.rooms)?.name ?? scenario.picture,
    rules,
    objectives: (scenario.objectives ?? []).filter(({ id }) => met.includes(id)),
    sections: sectionsFor(scenario, disclosed),
    ...(disclosed.isWon && { conclusion: scenario.conclusion, reward: scenario.reward }),
  };
}

/** Lists each key explicitly, so that a new key is hidden from guests by default. */
function scenarioFor(scenario: Scenario, disclosed: Disclosed): Scenario {
  const { id, name, description, icon, requires, needs, locked, requirements, links } = scenario;
  const isReached = !locked || disclosed.reached.includes(id);
  const { tokens, introduction, goal, special_rules } = isReached ? scenario : NO_BRIEFING;
  const isPlayed = id === disclosed.scenario;
  const isRevealed = (room: number): boolean => isPlayed && disclosed.rooms.includes(room);
  const rooms = scenario.rooms.map((room, index) =>
    isRevealed(index)
      ? revealedRoom(room)
      : sealed(room, index, isPlayed && disclosed.doors.includes(index)),
  );
  const firstSealed = rooms.find((_room, index) => !isRevealed(index));
  if (firstSealed && isReached) firstSealed.monsters = kindsIn(scenario);
  return {
    ...{ id, name, description, icon, requires, needs, locked, requirements, links },
    edition: scenario.edition,
    ...{ tokens, introduction, goal, special_rules, rooms, conclusion: '' },
    ...(disclosed.won.includes(id) && { reward: pathsOf(scenario.reward) }),
    ...(isPlayed && playedParts(scenario, disclosed)),
  };
}

function eventFor(card: EventCard, { encounters }: Disclosed): EventCard {
  const met = encounters.filter(({ event }) => event === card.id);
  const isDrawn = met.length > 0;
  const options = card.options.map((option, index) =>
    met.some((encounter) => encounter.option === index)
      ? option
      : {
          choice: isDrawn ? option.choice : '?',
          outcome: '',
          ...(isDrawn && option.only_if && { only_if: {} }),
        },
  );
  return { ...card, description: isDrawn ? card.description : '', options };
}

/** Lists each kind explicitly, so that a new kind is hidden from guests by default. */
export function guestContent(content: CompanionContent, position: Position): CompanionContent {
  const { rulesets, classes, modifier_decks, monsters, ability_decks, goals } = content;
  const disclosed = disclosedIn(position);
  const scenarios = content.scenarios.map((scenario) => scenarioFor(scenario, disclosed));
  const events = content.events.map((card) => eventFor(card, disclosed));
  const promised = [
    ...scenarios,
    ...scenarios.flatMap((it) => it.sections ?? []),
    ...events.flatMap((it) => it.options),
  ].flatMap(({ reward }) => [...(reward?.items ?? []), ...(reward?.designs ?? [])]);
  const known = new Set([...disclosed.items, ...promised]);
  const items = content.items.filter(({ id }) => known.has(id));
  return {
    rulesets,
    classes,
    modifier_decks,
    monsters,
    ability_decks,
    scenarios,
    goals,
    events,
    items,
  };
}

const REVEALS: Partial<Record<CompanionEvent['type'], string>> = {
  'round-began': 'Everyone’s initiative had been revealed.',
  finished: 'Everyone’s battle goal had been revealed.',
  'room-revealed': 'The room had been revealed.',
  'section-opened': 'The section had been read.',
  treasure: 'What it held had been revealed.',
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
