import { checkInput, contentSchema, playerAt, indexContent } from '#shared/games/kingdoms';
import type { Battle, KingdomsInput, KingdomsTypes } from '#shared/games/kingdoms';
import type { Player, ContentIndex, KingdomsState } from '#shared/games/kingdoms';
import type { Seat } from '#shared/kernel';
import type { MatchSession } from '#renderer/match';

export function rulesOf({ content, view }: MatchSession<KingdomsTypes>): ContentIndex {
  return indexContent(contentSchema.parse(content), view.variant);
}

/** What one device shows of a match: whose hand, which battle, and when it must be passed on. */
export class Device {
  readonly rules: ContentIndex;
  /** How many of the battles this device has been shown. */
  #seen: number;
  #rewatched = $state.raw<Battle | null>(null);
  /** Who has asked for the device out of turn. */
  #wanted = $state<Seat | null>(null);

  /** The seat of a single-player device. Any other seat is shown behind a cover first. */
  readonly #own: Seat | undefined;

  constructor(
    readonly session: MatchSession<KingdomsTypes>,
    seen = Infinity,
  ) {
    this.rules = rulesOf(session);
    this.#seen = $state(Math.min(seen, session.view.battles.length));
    const people = session.header.setup.players.filter(({ bot }) => !bot);
    const isOwn = session.seats.length === 1 && (session.isGuest || people.length === 1);
    this.#own = isOwn ? session.seats[0] : undefined;
  }

  get view(): KingdomsState {
    return this.session.view;
  }

  /** The battles whose result this device has shown. */
  get seenBattles(): Battle[] {
    return this.view.battles.slice(0, this.#seen);
  }

  /** The battle to show before anything else. */
  get battle(): Battle | null {
    return this.view.battles[this.#seen] ?? this.#rewatched;
  }

  /** The player whose hand is shown. */
  get me(): Player | null {
    const [seat] = this.session.shown;
    return seat === undefined ? null : playerAt(this.view, seat);
  }

  get #isPersonal(): boolean {
    const { seats } = this.session;
    return seats.length === 1 && seats[0] === this.#own;
  }

  /** Who must take the device before play goes on. */
  get next(): Seat | null {
    const { seats, shown, myPrompts } = this.session;
    if (this.#isPersonal || this.view.phase === 'over') return null;
    const asked = myPrompts.map(({ seat }) => seat);
    const [holder] = shown;
    const wanted = asked.find((seat) => seat === this.#wanted && seat !== holder);
    if (wanted !== undefined) return wanted;
    if (holder === undefined) return asked[0] ?? seats[0] ?? null;
    return asked.includes(holder) ? null : (asked[0] ?? null);
  }

  /** Hides hands while the device is passed on or a battle is shown. Call it in an effect. */
  guardSecrets(): void {
    const { seats, shown } = this.session;
    const isPassedRound = seats.length > 1;
    const allLook = this.next !== null || this.view.battles.length > this.#seen;
    if (isPassedRound && allLook && shown.length > 0) void this.session.show([]);
    if (this.#isPersonal && shown.length === 0) void this.session.show(seats);
  }

  async take(seat: Seat): Promise<void> {
    await this.session.show([seat]);
    this.#wanted = null;
  }

  passTo(seat: Seat): void {
    this.#wanted = seat;
  }

  rewatch(battle: Battle): void {
    this.#rewatched = battle;
  }

  leaveBattle(): void {
    this.#seen = Math.min(this.#seen + 1, this.view.battles.length);
    this.#rewatched = null;
  }

  /** Under free undo a battle can be taken back, and is then fought anew. */
  forgetUndone(): void {
    this.#seen = Math.min(this.#seen, this.view.battles.length);
  }

  whyNot(input: KingdomsInput): string | null {
    if (!this.me) return 'Take a seat to play.';
    return checkInput(this.rules, this.view, this.me.seat, input)?.reason ?? null;
  }

  /** Ignored while an earlier input is pending, so that a double click counts once. */
  async play(input: KingdomsInput): Promise<boolean> {
    return !!this.me && !this.session.busy && this.session.play(this.me.seat, input);
  }
}
