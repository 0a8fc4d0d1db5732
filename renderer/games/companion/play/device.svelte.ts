import { createContext } from 'svelte';
import {
  contentSchema,
  createCompanion,
  TABLE_SEAT,
  type ContentIndex,
  type Companion,
  type CompanionInput,
  type CompanionTypes,
  type CompanionView,
  type Position,
} from '#shared/games/companion';
import type { Seat } from '#shared/kernel';
import type { MatchSession } from '#renderer/match';

/** The dialog that is open on this device. */
export type OpenDialog =
  | { kind: 'figure'; figure: string }
  | { kind: 'summon'; owner: string }
  | { kind: 'map' | 'goals' | 'table' | 'campaign' | 'finish' };

/** One device's place at the table: the match, and what only this device is looking at. */
export class Device {
  dialog = $state.raw<OpenDialog | null>(null);
  /** The table calls its initiatives out, so they need no cover. */
  openInitiative = $state(false);
  readonly #game: Companion;

  constructor(readonly session: MatchSession<CompanionTypes>) {
    this.#game = $derived(createCompanion(contentSchema.parse(session.content)));
  }

  get lookup(): ContentIndex {
    return this.#game.lookup;
  }

  get view(): CompanionView {
    return this.session.view;
  }

  get position(): Position {
    return { lookup: this.lookup, state: this.view };
  }

  /** The characters that this device controls. */
  get own(): Seat[] {
    return this.view.seats.filter((seat) => this.session.holds(seat));
  }

  /** One player's own device. Any other is looked at by several, so secrets are covered. */
  get isPersonal(): boolean {
    return this.session.isGuest && this.own.length === 1;
  }

  why(input: CompanionInput, seat: Seat = TABLE_SEAT): string | null {
    return this.#game.check(this.view, seat, input)?.reason ?? null;
  }

  send(input: CompanionInput, seat: Seat = TABLE_SEAT): Promise<boolean> {
    return this.session.play(seat, input);
  }

  /** The properties of a button that gives an input, or says why it cannot. */
  button(input: CompanionInput): { disabledReason: string | null; onclick: () => void } {
    return { disabledReason: this.why(input), onclick: () => void this.send(input) };
  }

  /** Likewise, for a button in a dialog that has then done its job. */
  closing(input: CompanionInput): ReturnType<Device['button']> {
    return { disabledReason: this.why(input), onclick: () => this.finish(input) };
  }

  finish(input: CompanionInput): void {
    this.close();
    void this.send(input);
  }

  close = (): void => void (this.dialog = null);
}

export const [getDevice, setDevice] = createContext<Device>();
