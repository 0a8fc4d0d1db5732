import { randomUUID } from 'node:crypto';
import { isRefusal, Random, type Advance, type Match, type Refusal } from '#shared/kernel';
import type { CheckedParams, MatchChanges, PlayResult } from '#shared/protocol';
import { BotThread } from '#electron/workers/bot-thread';
import type { LiveMatches } from './live-matches';
import { changesFor, progressAfter, updateFor } from './match-report';
import { recordResult } from './result-service';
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
  private readonly botThread = new BotThread();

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
      const move = checked(match.game.schemas.input, input, 'That move');
      const step =
        this.tables.checkLeave(envelope.id, player, move) ?? match.play(envelope.seat, move);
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
    this.botTurns.clear();
    this.botThread.close();
  }

  /** Lets the match's bots answer their prompts, one a turn of the event loop. */
  private wakeBots(id: string): void {
    if (this.live.get(id).match.game.seating?.botFor) this.scheduleBots(id, 0);
  }

  private scheduleBots(id: string, delay: number): void {
    if (this.botTurns.has(id)) return;
    const turn = setTimeout(() => void this.takeBotTurn(id), delay);
    this.botTurns.set(id, turn);
  }

  /** The match stays in `botTurns` meanwhile, so that its bots think one at a time. */
  private async takeBotTurn(id: string): Promise<void> {
    let delay: number | null;
    try {
      delay = (await this.playBot(id)) ? 0 : null;
    } catch (error) {
      if (this.botTurns.has(id)) console.error(error);
      delay = RETRY_MS;
    }
    if (this.botTurns.delete(id) && delay !== null) this.scheduleBots(id, delay);
  }

  /** False if no bot has anything to decide. */
  private async playBot(id: string): Promise<boolean> {
    const isStored = (): boolean => Boolean(this.context.storage.matches.summary(id));
    if (!isStored()) return false;
    const live = this.live.get(id);
    const { match, content } = live;
    const { game, state, header } = match;
    const { length } = match.log;
    for (const { seat } of game.prompts(state)) {
      const bot = botAt(live, seat);
      if (!bot) continue;
      const view = game.view(state, [seat]);
      const random = Random.named(header.seed, `bots:${length}`);
      const question = { game: game.id, content, setup: header.setup, view, seat };
      const choice = bot.isSlow
        ? await this.botThread.choose({ ...question, position: random.position })
        : bot.choose(view, seat, random);
      // While it thought, someone may have moved, undone, or deleted the match.
      if (!isStored() || this.live.get(id) !== live || match.log.length !== length) return true;
      const step = match.play(seat, game.schemas.input.parse(choice));
      const refusal = this.commitStep({ id, seat, inputId: randomUUID() }, step);
      if (refusal) throw new Error(`The bot of ${seat} was refused: ${refusal.reason}`);
      return true;
    }
    return false;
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
      recordResult(storage, id, this.live.get(id), progress.outcome);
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
