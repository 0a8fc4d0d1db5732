import { EMPTY_STAGE, followEvent } from '#shared/games/adventure';
import type { AdventureEvent, Sprite } from '#shared/games/adventure';
import { playSound, settings } from '#renderer/ui';
import type { Pose } from '../art/figures/puppet';
import { animationOf, type Callout } from './animations';

const WIND_UP_MS = 240;

/** Animates an adventure's events one at a time, without using the rules. */
export class Playback {
  #events = $state.raw<readonly AdventureEvent[]>([]);
  #count = $state(0);
  /** The event being animated. For a blow, `landed` is false during the wind-up. */
  cue = $state.raw<{ event: AdventureEvent; landed: boolean } | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly shown = $derived(this.#events.slice(0, this.#count));
  readonly stage = $derived(this.shown.reduce(followEvent, EMPTY_STAGE));
  readonly #callout = $derived(this.cue?.landed ? animationOf(this.cue.event).callout : undefined);

  constructor(events: readonly AdventureEvent[]) {
    this.jump(events);
  }

  get busy(): boolean {
    return this.cue !== null;
  }

  play(events: readonly AdventureEvent[]): void {
    this.#events = [...this.#events, ...events];
    if (settings.animationSpeed === 0) this.skip();
    else if (!this.busy) this.#advance();
  }

  jump(events: readonly AdventureEvent[]): void {
    this.#events = events;
    this.skip();
  }

  skip(): void {
    clearTimeout(this.#timer);
    this.#count = this.#events.length;
    this.cue = null;
  }

  calloutOn({ id }: Sprite): Callout | undefined {
    return this.#callout?.on === id ? this.#callout : undefined;
  }

  poseOf(sprite: Sprite): Pose {
    const tone = this.calloutOn(sprite)?.tone;
    if (tone === 'hit' || tone === 'critical') return 'hurt';
    if (sprite.hp === 0) return 'fallen';
    const event = this.cue?.event;
    const acts = event?.type === 'check' || (event?.type === 'blow' && !this.cue?.landed);
    return acts && event.actor.id === sprite.id ? 'act' : 'idle';
  }

  #advance(): void {
    for (let event; (event = this.#events[this.#count]);) {
      if (event.type === 'blow' && this.cue?.event !== event) {
        return this.#hold(event, false, WIND_UP_MS);
      }
      this.#count += 1;
      const { milliseconds, sound } = animationOf(event);
      if (sound) playSound(sound, settings.volume);
      if (milliseconds > 0) return this.#hold(event, true, milliseconds);
    }
    this.cue = null;
  }

  #hold(event: AdventureEvent, landed: boolean, milliseconds: number): void {
    this.cue = { event, landed };
    this.#timer = setTimeout(() => this.#advance(), milliseconds / (settings.animationSpeed || 1));
  }
}
