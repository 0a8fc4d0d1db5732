import { contentSchema, createCompanion, roundOrder } from '#shared/games/companion';
import { isRefusal, Match } from '#shared/kernel';
import { content } from './companion';

const IDLE = { initiative: 50 };

/** A monster whose deck holds just these cards. */
function kindOf([id, { cards = [IDLE], standees, standees_of, boss, elite, levels, ...stats }]) {
  const monster = { id, name: id, deck: id, standees, standees_of, boss, elite, levels };
  return {
    monster: { ...monster, normal: { health: 10, move: 2, attack: 3, ...stats } },
    deck: { id, name: id, cards },
  };
}

/**
 * A table over made-up content. `rooms` lists each room's places, such as `'elite orc'`, and
 * `modifiers` the cards of every modifier deck. Characters have 10 HP, and the level is 1.
 */
export class TestTable {
  constructor({
    monsters = { orc: {} },
    rooms = [Object.keys(monsters).slice(0, 1)],
    modifiers = [{ value: 0 }],
    characters = 2,
    seed = 1,
    carried = undefined,
    editions = undefined,
    ...others
  } = {}) {
    const kinds = Object.entries(monsters).map(kindOf);
    const placeOf = (place) => {
      if (typeof place !== 'string') return place;
      const [monster, rank = 'normal'] = place.split(' ').reverse();
      return { monster, two: rank, three: rank, four: rank };
    };
    const layout = rooms.map((places, index) => ({
      name: `Room ${index}`,
      monsters: places.map(placeOf),
    }));
    this.game = createCompanion(
      contentSchema.parse({
        ...content,
        classes: [{ id: 'hero', name: 'Hero', health: [8, 10, 12] }],
        modifier_decks: [{ id: 'standard', name: 'Standard', cards: modifiers }],
        monsters: kinds.map(({ monster }) => monster),
        ability_decks: kinds.map(({ deck }) => deck),
        scenarios: [{ id: 'trial', name: 'Trial', rooms: layout }],
        ...others,
      }),
    );
    const setup = { characters, carried, editions };
    this.match = Match.start(this.game, { seed, setup, contentHash: '', freeUndo: true });
  }

  get state() {
    return this.match.state;
  }

  get table() {
    return { lookup: this.game.lookup, state: this.state };
  }

  get events() {
    return this.match.journal.entries.flatMap((entry) => entry.events);
  }

  /** Ids, as the round shows them. */
  get order() {
    return roundOrder(this.state).map(({ figure }) => figure.id);
  }

  get acting() {
    return this.state.turn?.figure;
  }

  figure(id) {
    return this.state.figures.find((figure) => figure.id === id);
  }

  refusal(type, keys = {}, seat = 'table') {
    return this.game.check(this.state, seat, { type, ...keys })?.reason ?? null;
  }

  do(type, keys = {}, seat = 'table') {
    return this.#commit(this.match.play(seat, this.game.schemas.input.parse({ type, ...keys })));
  }

  undo(seat = 'table') {
    return this.#commit(this.match.undo(seat));
  }

  confirmAll() {
    for (const seat of this.state.seats) this.do('ready', {}, seat);
    return this;
  }

  join() {
    for (const seat of this.state.seats) this.do('join', { class: 'hero', level: 2 }, seat);
    return this;
  }

  toEvents(scenario = 'trial') {
    if (this.state.stage === 'party') this.join();
    return this.do('scenario', { scenario }).confirmAll();
  }

  toRoom() {
    if (this.state.stage !== 'events') this.toEvents();
    this.do('set-out');
    for (const { seat, offered } of this.state.secrets) this.do('goal', { goal: offered[0] }, seat);
    return this;
  }

  open() {
    return this.toRoom().confirmAll();
  }

  /** Enters an initiative for each character, in the order of the seats. */
  round(...initiatives) {
    if (this.state.stage !== 'initiative') this.open();
    for (const [index, initiative] of initiatives.entries()) {
      this.do('initiative', { initiative }, `c${index + 1}`);
    }
    return this;
  }

  endTurn() {
    return this.do('end-turn', { figure: this.acting });
  }

  /** Ends turns until the round is over, and returns who had one. */
  finishRound() {
    const acted = [];
    while (this.state.stage === 'turns') {
      acted.push(this.acting);
      this.endTurn();
    }
    return acted;
  }

  give(figure, ...conditions) {
    for (const condition of conditions) this.do('condition', { figure, condition, on: true });
    return this;
  }

  /** The acting figure attacks with its deck. Returns the result that awaits confirming. */
  draw(figure, value, { edge = 'normal', adjacent, ...keys } = {}) {
    this.do('attack', { value, aims: [{ figure, edge, adjacent }], ...keys });
    return this.state.attack.strikes[0];
  }

  confirm() {
    return this.do('confirm-attack', { results: this.state.attack.strikes });
  }

  #commit(result) {
    if (isRefusal(result)) throw new Error(`Refused: ${result.reason}`);
    this.match.commit(result);
    return this;
  }
}
