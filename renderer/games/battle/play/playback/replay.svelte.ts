import type { BattleEvent, ContentIndex } from '#shared/games/battle';
import { Playback } from './playback.svelte';

/** Steps through a stored fight turn by turn, using only its events. */
export class ReplayPlayer {
  readonly playback: Playback;
  /** The event count at each position: the start of every turn, and the end. */
  readonly stops: number[];
  position = $state(0);

  constructor(
    lookup: ContentIndex,
    private readonly events: readonly BattleEvent[],
  ) {
    const turns = events.flatMap(({ type }, index) => (type === 'turn_started' ? [index + 1] : []));
    this.stops = turns.at(-1) === events.length ? turns : [...turns, events.length];
    this.playback = new Playback(lookup, events.slice(0, this.stops[0]));
  }

  get last(): number {
    return this.stops.length - 1;
  }

  /** Shows the next turn. */
  step(): void {
    this.playback.skip();
    this.position += 1;
    this.playback.play(this.events.slice(this.playback.length, this.stops[this.position]));
  }

  seek(position: number): void {
    this.position = position;
    this.playback.jump(this.events.slice(0, this.stops[this.position]));
  }
}
