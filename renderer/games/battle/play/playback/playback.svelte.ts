import type { BattleEvent, BattleView, ContentIndex } from '#shared/games/battle';
import { samePoint } from '#shared/tabletop/grid';
import type { TimedMotion } from '#renderer/board/scene';
import { playSound, settings } from '#renderer/ui';
import type { Banner, EventAnimation, Callout, Popup } from './animation';
import { animationOf } from './event-animations';
import { logOf, extendLog, type BattleLog, type LogLine } from './log';

const POPUP_MS = 1250;
const BANNER_MS = 1700;

export interface ShownPopup extends Popup {
  key: number;
  /** Popups over one tile stack up. */
  row: number;
  duration: number;
}

/** Shows events one after another. It runs no rules, so it serves fights and replays alike. */
export class Playback {
  motions = $state.raw<TimedMotion[]>([]);
  popups = $state.raw<ShownPopup[]>([]);
  callout = $state.raw<Callout | null>(null);
  banner = $state.raw<Banner | null>(null);
  busy = $state(false);

  readonly #lookup: ContentIndex;
  #shown: BattleLog;
  #queue: BattleEvent[] = [];
  /** The host's position after the queued events. It includes what events do not report. */
  #destination: BattleView | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #popupCount = 0;

  constructor(lookup: ContentIndex, events: readonly BattleEvent[], view?: BattleView) {
    this.#lookup = lookup;
    const log = logOf(lookup, events, view);
    this.#shown = $state.raw({ ...log, view: view ?? log.view });
  }

  get view(): BattleView {
    return this.#shown.view;
  }

  get log(): LogLine[] {
    return this.#shown.log;
  }

  /** How many of the battle's events have been shown. */
  get length(): number {
    return this.#shown.length;
  }

  play(events: readonly BattleEvent[], destination?: BattleView): void {
    this.#queue.push(...events);
    this.#destination = destination;
    if (settings.animationSpeed === 0) this.#playAtOnce();
    else if (!this.busy) this.#advance();
  }

  /** Shows a banner briefly, without pausing playback. */
  announce(banner: Banner): void {
    if (settings.animationSpeed === 0) return;
    this.banner = banner;
    setTimeout(() => {
      if (this.banner === banner) this.banner = null;
    }, BANNER_MS / settings.animationSpeed);
  }

  /** Goes to the end of what is queued. */
  skip(): void {
    this.#shown = extendLog(this.#lookup, this.#shown, this.#queue.splice(0));
    this.motions = [];
    this.popups = [];
    this.#finish();
  }

  /** Shows the position after `events`, which start with the battle. */
  jump(events: readonly BattleEvent[], view?: BattleView): void {
    this.#queue = [];
    this.#shown = logOf(this.#lookup, events, view);
    this.#destination = view;
    this.skip();
  }

  /** With animation off, only the most important event plays a sound. */
  #playAtOnce(): void {
    const ended = this.#queue.find((event) => event.type === 'battle_ended');
    const hurt = this.#queue.some(({ type }) => type === 'damaged');
    this.skip();
    playSound(ended?.ending ?? (hurt ? 'hit' : 'tick'), settings.volume);
  }

  #finish(): void {
    clearTimeout(this.#timer);
    if (this.#destination) this.#shown = { ...this.#shown, view: this.#destination };
    this.#destination = undefined;
    this.callout = null;
    this.banner = null;
    this.busy = false;
  }

  #advance(): void {
    if (settings.animationSpeed === 0) {
      this.skip();
      return;
    }
    this.busy = true;
    for (let event = this.#queue.shift(); event; event = this.#queue.shift()) {
      const animation = animationOf(this.#lookup, this.view, event);
      this.#shown = extendLog(this.#lookup, this.#shown, [event]);
      this.#perform(animation, settings.animationSpeed);
      if (animation.hold === 0) continue;
      this.#timer = setTimeout(() => {
        this.#advance();
      }, animation.hold / settings.animationSpeed);
      return;
    }
    this.#finish();
  }

  #perform(animation: EventAnimation, speed: number): void {
    const start = performance.now();
    const begun = settings.reducedMotion ? [] : (animation.motions ?? []);
    this.motions = [
      ...this.motions.filter((motion) => motion.start + motion.duration > start),
      ...begun.map((motion) => ({
        ...motion,
        start: start + (motion.delay ?? 0) / speed,
        duration: motion.duration / speed,
      })),
    ];
    for (const popup of animation.popups ?? []) this.#pop(popup, POPUP_MS / speed);
    this.banner = animation.banner ?? null;
    if (animation.callout !== undefined) {
      // Keep the drawn bead in the callout when the state's name is added.
      const same = animation.callout && animation.callout.creature === this.callout?.creature;
      this.callout =
        same && animation.callout ? { ...this.callout, ...animation.callout } : animation.callout;
    }
    const { sound, repeats = 1 } = animation;
    for (let repeat = 0; sound && repeat < repeats; repeat++) {
      playSound(sound, settings.volume, (repeat * animation.hold) / repeats / speed / 1000);
    }
  }

  #pop(popup: Popup, duration: number): void {
    const key = this.#popupCount++;
    const taken = this.popups.filter(({ at }) => samePoint(at, popup.at)).map(({ row }) => row);
    let row = 0;
    while (taken.includes(row)) row += 1;
    this.popups = [...this.popups, { ...popup, key, row, duration }];
    setTimeout(() => (this.popups = this.popups.filter((other) => other.key !== key)), duration);
  }
}
