import { SvelteSet } from 'svelte/reactivity';
import type { BattleEvent, BattleTypes, ContentIndex } from '#shared/games/battle';
import type { Seat } from '#shared/kernel';
import type { MatchSession } from '#renderer/match';
import { Expert } from './expert.svelte';
import { Playback } from './playback/playback.svelte';

/** A longer fight opens with an empty log and loads the rest on request. */
export const RECENT_MOVES = 400;

/** One open fight: the match, and the playback that may still be catching up with it. */
export class FightSession {
  readonly playback: Playback;
  readonly expert: Expert;
  /** The heroes that this device's bot plays. */
  readonly bots = new SvelteSet<Seat>();

  constructor(
    readonly match: MatchSession<BattleTypes>,
    readonly lookup: ContentIndex,
  ) {
    this.playback = new Playback(lookup, this.#loggedEvents(), match.view);
    this.expert = new Expert(match, lookup.content);
  }

  /** True when the board shows the stored position: no request or animation is pending. */
  get settled(): boolean {
    return !this.match.busy && !this.playback.busy;
  }

  /** The hero that the player must act for; null until playback has caught up. */
  get seat(): Seat | null {
    const seat = this.match.myPrompts[0]?.seat;
    return this.settled && seat !== undefined && !this.bots.has(seat) ? seat : null;
  }

  /** Keeps in step with other devices until the returned function is called. */
  follow(): () => void {
    const { match, playback } = this;
    const stops = [
      match.onStep((events, view) =>
        playback.play(events, events === match.history.at(-1) ? view : undefined),
      ),
      match.onJump(() => playback.jump(this.#loggedEvents(), match.view)),
      match.follow(),
      () => playback.skip(),
      () => this.expert.close(),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** The log needs the history from its start, so a partial history gives no events. */
  #loggedEvents(): BattleEvent[] {
    return this.match.earlier > 0 ? [] : this.match.events;
  }
}
