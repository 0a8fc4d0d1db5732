import { kingdomsModel } from '#shared/games/kingdoms/editing/model';
import { createKingdoms, joined, playerAt, indexContent } from '#shared/games/kingdoms';
import { SeededContext } from '#shared/kernel';
import { shippedContent } from './content';

export const content = shippedContent(kingdomsModel);
export const kingdoms = createKingdoms(content);
export const rules = indexContent(content);

const NAMES = ['Ana', 'Ben', 'Cy', 'Di'];

export function setupFor(players: number, more = {}) {
  return { players: NAMES.slice(0, players).map((name) => ({ name })), ...more };
}

/** A pile from text such as "2 horde, bow". */
export function cards(text: string) {
  const stacks = text.split(',').filter(Boolean);
  return joined(
    ...stacks.map((stack) => {
      const [, count = 1, id] = /(?:(\d+) )?(\S+)$/.exec(stack);
      return Array(Number(count)).fill(id);
    }),
  );
}

/** A game on turn 1 in which the seats `p1`, `p2`… hold these hands. */
export class Sitting {
  events = [];
  readonly context;
  readonly state;

  constructor(
    hands: (string | null)[],
    { game = kingdoms, seed = 1, ...setup } = {},
    private readonly played = game,
  ) {
    this.context = new SeededContext(seed, (event) => this.events.push(event));
    this.state = game.start(setupFor(hands.length, setup), this.context);
    hands.forEach((hand, at) => hand !== null && (this.state.players[at].hand = cards(hand)));
  }

  hand(seat: string) {
    return playerAt(this.state, seat).hand;
  }

  whyNot(seat: string, input) {
    return this.played.check(this.state, seat, input)?.reason ?? null;
  }

  play(seat: string, input) {
    const reason = this.whyNot(seat, input);
    if (reason) throw new Error(reason);
    this.played.apply(this.state, seat, input, this.context);
    return this;
  }

  /** Returns the offer's number. */
  offer(from: string, to: string, give: string, take: string) {
    this.play(from, { type: 'offer', to, give: cards(give), take: cards(take) });
    return this.state.offersMade;
  }

  muster() {
    for (const { seat, ready } of this.state.players)
      if (!ready) this.play(seat, { type: 'ready' });
    return this;
  }

  /** Ends the build-up, commits these armies and returns the battle. */
  fight(...armies: string[]) {
    this.muster();
    armies.forEach((army, at) => this.play(`p${at + 1}`, { type: 'commit', cards: cards(army) }));
    return this.state.battles.at(-1);
  }
}

/** Each side fields its whole hand. */
export function battleOf(armies: string[], setup = {}) {
  return new Sitting(armies, setup).fight(...armies);
}
