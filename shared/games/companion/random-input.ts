import type { Random, Seat } from '#shared/kernel';
import { scenarioOf, type Position } from './content-index';
import { findCharacter } from './rules/figures';
import { checkInput } from './rules/inputs';
import { tiedGroups } from './rules/order';
import { progressOf, shopItems } from './rules/progress';
import { allExhausted } from './rules/rounds';
import { scriptOf, sectionsOnOffer, skippedRules, treasuresLeft } from './rules/script';
import {
  CONDITIONS,
  EDGES,
  ELEMENTS,
  EVENT_DECKS,
  FIGURE_FIELDS,
  inputSchema,
  LAST_INITIATIVE,
  RANKS,
  TOP_CHARACTER_LEVEL,
  type CompanionInput,
} from './schema';

/** Random mid-round inputs. Many of them will be refused. */
function midRoundInputs(position: Position, random: Random): CompanionInput[] {
  const { lookup, state } = position;
  const figure = random.pick(state.figures).id;
  const actor = state.turn?.figure ?? figure;
  const aim = { figure, edge: random.pick(EDGES) };
  const step = random.below(3);
  const conditions = [random.pick(CONDITIONS)];
  const monster = lookup.monsters.all[random.below(lookup.monsters.all.length)]?.id ?? '';
  return [
    { type: 'target', step, aim },
    { type: 'target', step: step + 1, aim },
    { type: 'step', figure: actor, step },
    { type: 'end-turn', figure: actor },
    { type: 'end-turn', figure: actor },
    { type: 'hit', figure, damage: random.below(6), pierce: random.below(2), conditions },
    { type: 'attack', value: random.below(5), aims: [aim] },
    { type: 'heal', figure, amount: random.below(4) },
    { type: 'infuse', element: random.pick(ELEMENTS) },
    ...sectionInputs(position),
    ...skippedRules(position).map((rule) => ({ type: 'recall-rule', rule }) as const),
    ...treasuresLeft(position).map(
      ({ room, treasure }) => ({ type: 'treasure', figure, room, treasure }) as const,
    ),
    ...(findCharacter(state, figure)?.items ?? []).map(
      (item) => ({ type: 'use-item', figure, item, used: true }) as const,
    ),
    random.pick<CompanionInput>([
      { type: 'reveal', room: random.below(scenarioOf(position).rooms.length) },
      { type: 'summon', figure: actor, pet: { name: 'Familiar', health: 3, move: 2, attack: 1 } },
      { type: 'add-monster', monster, rank: random.pick(RANKS), summoned: step === 0 },
      { type: 'adjust', figure, field: random.pick(FIGURE_FIELDS), by: step - 1 },
      { type: 'adjust-deck', figure, card: random.pick(['bless', 'curse'] as const), by: 1 },
      { type: 'card', monster, card: step },
      { type: 'exhaust', figure, exhausted: false },
      { type: 'suffer', figure, damage: 'trap' },
      { type: 'loot', figure },
    ]),
  ];
}

function sectionInputs(position: Position): CompanionInput[] {
  return sectionsOnOffer(position).map(({ id }) => ({ type: 'open-section', section: id }));
}

/** What a character may do between scenarios. */
function townInputs(position: Position, seat: Seat, random: Random): CompanionInput[] {
  const { level = 1, items = [] } = findCharacter(position.state, seat) ?? {};
  const { stash, bench } = progressOf(position.state);
  const newcomer = { class: random.pick(position.lookup.classes.all).id, level: 1 };
  const rare: CompanionInput[] = [
    { type: 'recruit', ...newcomer, retire: random.below(2) === 0 },
    ...bench.map(({ name }) => ({ type: 'swap', name }) as const),
    ...items.map((item) => ({ type: 'sell', item }) as const),
  ];
  return [
    { type: 'level-up', level: Math.min(level + 1, TOP_CHARACTER_LEVEL) },
    { type: 'perk', perk: random.below(6), taken: 1 },
    ...shopItems(position).map(({ id }) => ({ type: 'buy', item: id }) as const),
    ...stash.map((item) => ({ type: 'take-item', item }) as const),
    ...(random.below(6) === 0 ? [random.pick(rare)] : []),
  ];
}

function candidates(position: Position, seat: Seat, random: Random): CompanionInput[] {
  const { lookup, state } = position;
  const finish: CompanionInput = {
    type: 'finish',
    result: allExhausted(state) ? 'defeat' : 'victory',
  };
  const [proposal] = scriptOf(state).proposals;
  if (proposal && state.stage !== 'room' && !state.attack) {
    return [
      { type: 'rule', proposal: proposal.id, apply: random.below(8) > 0, x: random.below(3) },
    ];
  }
  switch (state.stage) {
    case 'party': {
      const level = 1 + random.below(TOP_CHARACTER_LEVEL);
      return [{ type: 'join', class: random.pick(lookup.classes.all).id, level }];
    }
    case 'scenario':
      if (state.scenario !== null)
        return [{ type: 'ready' }, ...townInputs(position, seat, random)];
      return [{ type: 'scenario', scenario: random.pick(lookup.scenarios.all).id }];
    case 'events':
      return [
        { type: 'set-out' },
        ...EVENT_DECKS.map((deck) => ({ type: 'draw-event', deck }) as const),
        ...state.encounters.map(({ event }) => {
          const option = random.below(lookup.events.get(event).options.length);
          return { type: 'event-option', event, option } as const;
        }),
      ];
    case 'goals': {
      const offered = state.secrets.find((secrets) => secrets.seat === seat)?.offered ?? [];
      return offered.map((goal) => ({ type: 'goal', goal }));
    }
    case 'room':
      return [{ type: 'ready' }, { type: 'ready' }, { type: 'randomise' }];
    case 'initiative': {
      if (allExhausted(state)) return [finish];
      if (state.round > 1 && random.below(6) === 0) return [finish];
      const number = random.below(LAST_INITIATIVE + 1);
      return [{ type: 'initiative', initiative: number % 10 === 0 ? 'rest' : number }];
    }
    case 'turns': {
      if (state.attack) return [{ type: 'confirm-attack', results: state.attack.strikes }];
      if (state.question) return [{ type: 'pick-element', element: 'random' }];
      if (state.turn?.x === null)
        return [{ type: 'set-x', figure: state.turn.figure, x: random.below(4) }];
      const [due] = state.retaliations;
      if (due) return [{ type: 'retaliate', figure: due.figure, inRange: random.below(2) === 0 }];
      const tied = tiedGroups(state);
      if (tied.length > 0) return tied.map(({ id }) => ({ type: 'go-first', group: id }));
      return midRoundInputs(position, random);
    }
    case 'summary':
    case 'closed':
      return [...sectionInputs(position), { type: 'next-scenario' }, { type: 'close' }];
  }
}

export function randomInput(position: Position, seat: Seat, random: Random): CompanionInput {
  const legal = candidates(position, seat, random).filter((it) => !checkInput(position, seat, it));
  return inputSchema.parse(random.pick(legal));
}
