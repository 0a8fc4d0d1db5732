import type { Advice, BattleContent, BattleTypes } from '#shared/games/battle';
import type { Seat } from '#shared/kernel';
import type { MatchSession } from '#renderer/match';
import { toast } from '#renderer/ui';
import type { Question } from './expert.worker';
import ExpertWorker from './expert.worker?worker';

/** The expert bot, on a thread of its own so that the window never waits for it. */
export class Expert {
  isThinking = $state(false);
  #worker: Worker | null = null;
  #answer: ((advice: Advice | null) => void) | null = null;

  constructor(
    private readonly match: MatchSession<BattleTypes>,
    private readonly content: BattleContent,
  ) {}

  /**
   * It is seeded, so one position always gives the same answer. Null if it failed, or if a later
   * question or move has overtaken this one.
   */
  async ask(seat: Seat, { isHint = false } = {}): Promise<Advice | null> {
    // A thought under way can only be stopped with its thread.
    if (this.#answer) this.close();
    const { view, length, events } = this.match;
    const content = this.#worker ? null : this.content;
    this.#worker ??= this.#start();
    this.#worker.postMessage({
      content,
      view,
      seat,
      seed: events.length,
      isHint,
    } satisfies Question);
    this.isThinking = true;
    const advice = await new Promise<Advice | null>((resolve) => (this.#answer = resolve));
    return this.match.length === length ? advice : null;
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#settle(null);
  }

  #settle(advice: Advice | null): void {
    this.#answer?.(advice);
    this.#answer = null;
    this.isThinking = false;
  }

  #start(): Worker {
    const worker = new ExpertWorker();
    worker.onmessage = ({ data }: MessageEvent<Advice>) => this.#settle(data);
    worker.onerror = ({ message }) => {
      toast(`The expert could not answer: ${message || 'it did not start'}.`, 'error');
      this.close();
    };
    return worker;
  }
}
