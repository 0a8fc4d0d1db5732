import { randomUUID } from 'node:crypto';
import { isRefusal, Random, type Advance, type Match, type Refusal } from '#shared/kernel';
import type { CheckedParams, MatchChanges, PlayResult } from '#shared/protocol';
import type { LiveMatches } from './live-matches';
import { changesFor, progressAfter, updateFor } from './match-report';
import { hooksFor, type ServiceContext } from './service';
import { botAt, type Player } from './tables/seats';
import type { Tables } from './tables/tables';
import { checked } from './user-error';

type Envelope = Pick<CheckedParams<'matches.play'>, 'id' | 'seat' | 'inputId'>;

/** How long a bot waits after its move could not be stored. */
const RETRY_MS = 5000;

/** Applies inputs from the owner, guests and bots, checking that each holds the seat. */
export class MatchRunner {
  private readonly botTurns = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly context: ServiceContext,
    private readonly live: LiveMatches,
    private readonly tables: Tables,
  ) {}

  changes(player: Player, { id, ...wanted }: CheckedParams<'matches.changes.get'>): MatchChanges {
    const { match } = this.live.get(id);
    this.wakeBots(id);
    const held = this.tables.seatsOf(id, player);
    // On a pass-and-play screen, this request means that a player has uncovered these seats.
    if (wanted.since === 0)
      this.tables.use(
        id,
        held.filter((seat) => wanted.seats?.includes(seat)),
      );
    return changesFor(id, match, held, wanted);
  }

  play(player: Player, { input, ...envelope }: CheckedParams<'matches.play'>): PlayResult {
    return this.handle(player, envelope, (match) => {
      const step = match.play(envelope.seat, checked(match.game.schemas.input, input, 'That move'));
      return this.commitStep(envelope, step, player);
    });
  }

  undo(player: Player, { length, ...envelope }: CheckedParams<'matches.undo'>): PlayResult {
    return this.handle(player, envelope, (match) => {
      if (length !== undefined && length !== match.log.length) {
        return { reason: 'Someone else was quicker. Look again before you undo.' };
      }
      // A bot would only repeat its move, so the undo goes back to a person's.
      for (let { inputId } = envelope; ; inputId = randomUUID()) {
        const wasBot = botAt(this.live.get(envelope.id), match.latestSeat() ?? '') !== null;
        const refusal = this.commitStep(
          { ...envelope, inputId },
          match.undo(envelope.seat),
          player,
        );
        if (refusal || !wasBot || match.checkUndo(envelope.seat)) return refusal;
      }
    });
  }

  close(): void {
    for (const timer of this.botTurns.values()) clearTimeout(timer);
  }

  /** Lets the match's bots answer their prompts, one a turn of the event loop. */
  private wakeBots(id: string): void {
    if (this.live.get(id).match.game.seating?.botFor) this.scheduleBots(id, 0);
  }

  private scheduleBots(id: string, delay: number): void {
    if (this.botTurns.has(id)) return;
    const timer = setTimeout(() => {
      this.botTurns.delete(id);
      try {
        if (this.context.storage.matches.summary(id)) this.playBot(id);
      } catch (error) {
        console.error(error);
        this.scheduleBots(id, RETRY_MS);
      }
    }, delay);
    this.botTurns.set(id, timer);
  }

  private playBot(id: string): void {
    const live = this.live.get(id);
    const { match } = live;
    const { game, state, header, log } = match;
    for (const { seat } of game.prompts(state)) {
      const bot = botAt(live, seat);
      if (!bot) continue;
      const random = Random.named(header.seed, `bots:${log.length}`);
      const input = game.schemas.input.parse(bot.choose(game.view(state, [seat]), seat, random));
      const refusal = this.commitStep({ id, seat, inputId: randomUUID() }, match.play(seat, input));
      if (refusal) throw new Error(`The bot of ${seat} was refused: ${refusal.reason}`);
      return;
    }
  }

  private handle(
    player: Player,
    { id, seat, inputId }: Envelope,
    attempt: (match: Match) => Refusal | null,
  ): PlayResult {
    const { match, seats } = this.live.get(id);
    const held = this.tables.seatsOf(id, player);
    if (!this.context.storage.matches.hasInput(id, inputId)) {
      if (!seats.includes(seat)) {
        return { accepted: false, reason: `Nobody called “${seat}” plays in this match.` };
      }
      if (!held.includes(seat)) {
        return { accepted: false, reason: 'That seat is not played from this device.' };
      }
      const refusal = attempt(match);
      if (refusal) return { accepted: false, reason: refusal.reason };
    }
    return { accepted: true, update: updateFor(id, match, held) };
  }

  /** Stores a step that was computed on a copy, then commits it in memory and announces it. */
  private commitStep(
    { id, inputId }: Envelope,
    step: Advance | Refusal,
    by?: Player,
  ): Refusal | null {
    if (isRefusal(step)) return step;
    const { storage, notify } = this.context;
    const { match } = this.live.get(id);
    const hooks = hooksFor(this.context, match.game.id);
    const refusal = hooks.checkStep?.(id, match, step);
    if (refusal) return refusal;

    const progress = progressAfter(match, step);
    const afterCommit = storage.transaction(() => {
      storage.matches.advance(id, inputId, step, progress);
      return hooks.onStep?.(id, match, step);
    });
    match.commit(step);
    afterCommit?.();

    if (step.entry.kind === 'input') this.tables.use(id, [step.entry.seat]);
    this.tables.announceMatch(id, by);
    notify({ type: 'changed', what: 'matches' });
    this.wakeBots(id);
    return null;
  }
}
