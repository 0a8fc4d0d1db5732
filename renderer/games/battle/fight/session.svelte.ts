import { SvelteSet } from 'svelte/reactivity';
import type { BattleEvent, BattleInput, BattleTypes, Codex } from '../../../../shared/games/battle';
import type { Refusal, Seat } from '../../../../shared/kernel';
import type { MatchSummary, MatchUpdate, PlayResult } from '../../../../shared/protocol';
import { host } from '../../../transport';
import { attempt } from '../../../ui';
import { Playback } from './playback/playback.svelte';
import { fetchFight, type OpenedFight, type StoredFight } from './stored';

type Update = MatchUpdate<BattleTypes>;

/** One open fight: it sends inputs to the host and plays back what the host has stored. */
export class FightSession {
  readonly codex: Codex;
  readonly header: OpenedFight['header'];
  readonly playback: Playback;
  summary: MatchSummary;
  /** Where the fight stands. The playback may still be catching up with it. */
  latest: Update;
  /** Every event that stands, from the start. */
  events: BattleEvent[];
  /** The heroes that this window's bot plays. */
  readonly bots = new SvelteSet<Seat>();
  #waiting = $state(0);

  constructor({ opened, codex }: StoredFight) {
    this.codex = codex;
    this.header = opened.header;
    this.summary = $state.raw(opened.summary);
    this.latest = $state.raw(opened.update);
    this.events = $state.raw(opened.history.flat());
    this.playback = new Playback(codex, this.events, opened.update.view);
  }

  /** What is on show is what is stored, so an input would mean what the player sees. */
  get settled(): boolean {
    return this.#waiting === 0 && !this.playback.busy;
  }

  /** The hero for whom the player has to decide, once all that came before has been shown. */
  get seat(): Seat | null {
    const seat = this.latest.prompts[0]?.seat;
    return this.settled && seat !== undefined && !this.bots.has(seat) ? seat : null;
  }

  /** Keeps in step with other windows until the returned function is called. */
  follow(): () => void {
    const stopNotices = host.onNotice((notice) => {
      if (notice.type === 'match' && notice.update.id === this.summary.id) {
        void this.#receive(notice.update as Update);
      }
    });
    const stopConnection = host.onConnection((connected) => {
      if (connected) void this.reload();
    });
    return () => {
      stopNotices();
      stopConnection();
      this.playback.skip();
    };
  }

  send(seat: Seat, input: BattleInput): Promise<Refusal | null> {
    const request = { id: this.summary.id, seat, input, inputId: host.newInputId() };
    return this.#ask('make that move', () => host.call('matches.play', request));
  }

  async undo(): Promise<Refusal | null> {
    const { undo } = this.latest;
    if ('reason' in undo) return undo;
    const request = { id: this.summary.id, seat: undo.seat, inputId: host.newInputId() };
    return this.#ask('undo', () => host.call('matches.undo', request));
  }

  async reload(): Promise<void> {
    this.#waiting += 1;
    const opened = await attempt('read the fight', () => fetchFight(this.summary.id));
    this.#waiting -= 1;
    if (opened) this.summary = opened.summary;
    if (!opened || opened.update.length <= this.latest.length) return;
    this.latest = opened.update;
    this.events = opened.history.flat();
    this.playback.jump(this.events, opened.update.view);
  }

  async #ask(what: string, call: () => Promise<PlayResult>): Promise<Refusal | null> {
    this.#waiting += 1;
    try {
      const result = await attempt(what, call);
      if (result?.accepted) await this.#receive(result.update as Update);
      return result && !result.accepted ? { reason: result.reason } : null;
    } finally {
      this.#waiting -= 1;
    }
  }

  /** An update comes twice to its sender: as the answer and as a notice. */
  async #receive(update: Update): Promise<void> {
    if (update.length <= this.latest.length) return;
    if (update.undoneBy !== null || update.length > this.latest.length + 1) return this.reload();
    this.latest = update;
    this.events = [...this.events, ...update.events];
    this.playback.play(update.events, update.view);
  }
}
