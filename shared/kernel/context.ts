import type { Context } from './game';
import { Random } from './random';

/** The position of each named random stream. Stored beside the state, and never in a view. */
export type StreamPositions = Record<string, number>;

/** Gives the rules their random streams and hands what they emit to a listener. */
export class SeededContext<Event> implements Context<Event> {
  revealed = false;
  private readonly streams = new Map<string, Random>();

  constructor(
    private readonly seed: number,
    readonly emit: (event: Event) => void,
    positions: StreamPositions = {},
  ) {
    for (const [name, position] of Object.entries(positions)) {
      this.streams.set(name, new Random(position));
    }
  }

  random(stream: string): Random {
    this.revealed = true;
    let random = this.streams.get(stream);
    if (!random) {
      random = Random.named(this.seed, stream);
      this.streams.set(stream, random);
    }
    return random;
  }

  markRevealed(): void {
    this.revealed = true;
  }

  positions(): StreamPositions {
    return Object.fromEntries([...this.streams].map(([name, random]) => [name, random.position]));
  }
}
