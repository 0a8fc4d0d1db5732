import { createContext } from 'svelte';
import {
  contentSchema,
  createCompanion,
  describeAttributes,
  TABLE_SEAT,
  traitsOf,
  type Companion,
  type CompanionInput,
  type CompanionTypes,
  type CompanionView,
  type ContentIndex,
  type Figure,
  type Position,
} from '#shared/games/companion';
import type { Seat } from '#shared/kernel';
import type { MatchSession } from '#renderer/match';

/** The dialog that is open on this device. */
export type OpenDialog =
  | { kind: 'figure'; figure: string }
  | { kind: 'summon'; owner: string }
  | { kind: 'sheet'; seat: Seat }
  | { kind: 'map' | 'goals' | 'table' | 'campaign' | 'finish' };

/** The match as one device sees it, with that device's own screen state. */
export class Device {
  dialog = $state.raw<OpenDialog | null>(null);
  /** The name of the section that was just opened, until it is put away on this device. */
  reading = $state<string | null>(null);
  /** The players call out their initiatives, so no cover is shown. */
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

  /** Whether this is one player's own device. On a shared device, secrets are covered. */
  get isPersonal(): boolean {
    return this.session.isGuest && this.own.length === 1;
  }

  /** A figure's attributes and traits, as phrases. */
  attributesOf(figure: Figure): string[] {
    return [...describeAttributes(figure), ...traitsOf(this.position, figure)];
  }

  /** Undoing a scenario's end counts as undoing a result, although the campaign goes on. */
  undo(): void {
    const { session } = this;
    const isResult = session.history.at(-1)?.some(({ type }) => type === 'finished') ?? false;
    void session.undo(isResult || session.outcome !== null);
  }

  why(input: CompanionInput, seat: Seat = TABLE_SEAT): string | null {
    return this.#game.check(this.view, seat, input)?.reason ?? null;
  }

  send(input: CompanionInput, seat: Seat = TABLE_SEAT): Promise<boolean> {
    return this.session.play(seat, input);
  }

  /** Props for a button that sends an input, or is disabled with the reason. */
  button(
    input: CompanionInput,
    seat?: Seat,
  ): { disabledReason: string | null; onclick: () => void } {
    return { disabledReason: this.why(input, seat), onclick: () => void this.send(input, seat) };
  }

  /** Like `button`, but also closes the dialog. */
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
