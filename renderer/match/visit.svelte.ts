import { on } from 'svelte/events';
import {
  TABLE_PARAMETER,
  type JoinResult,
  type Params,
  type Table,
  type TableSeat,
  type Visit,
} from '#shared/protocol';
import { host } from '#renderer/transport';
import { attempt, toast } from '#renderer/ui';
import { guestIn } from './seat-news';

/**
 * The table that this guest has joined. The host stores it, so it survives reloads and restarts.
 */
class GuestVisit {
  /** Undefined until the host has answered. */
  #visit = $state.raw<Visit | null>();
  /** The table number in the page's URL, as set by a QR code. */
  invited = $state(Number(new URLSearchParams(location.search).get(TABLE_PARAMETER)) || null);

  get isKnown(): boolean {
    return this.#visit !== undefined;
  }

  /** An invitation to another table takes priority over the table joined earlier. */
  get current(): Visit | null {
    const visit = this.#visit ?? null;
    return this.invited === null || this.invited === visit?.number ? visit : null;
  }

  get table(): Table | null {
    return this.current?.table ?? null;
  }

  get seats(): TableSeat[] {
    return this.table?.seats.filter((seat) => guestIn(seat)?.id === this.current?.guest.id) ?? [];
  }

  async read(): Promise<void> {
    this.#visit = await host.call('guest.get', {});
    void this.#showNews();
  }

  follow(): () => void {
    const stops = [
      host.onNotice((notice) => {
        if (notice.type === 'visit') this.#visit = notice.visit;
        if (notice.type === 'news') void this.#showNews();
      }),
      on(document, 'visibilitychange', () => void this.#showNews()),
      host.onConnection((connected) => connected && attempt('find the table', () => this.read())),
    ];
    return () => stops.forEach((stop) => stop());
  }

  async join(request: Params<'guest.join'>): Promise<JoinResult> {
    const result = await host.call('guest.join', request);
    if (result.joined) {
      this.#visit = result.visit;
      this.#invite(request.number);
    }
    return result;
  }

  async sit(seat: string): Promise<void> {
    await attempt('take that seat', () => host.call('guest.sit', { seat }));
  }

  async ask(seat: string): Promise<void> {
    await attempt('ask for that seat', () => host.call('guest.ask', { seat }));
  }

  async stand(seat: string): Promise<void> {
    await attempt('give up that seat', () => host.call('guest.stand', { seat }));
  }

  async leave(): Promise<void> {
    await attempt('leave the table', () => host.call('guest.leave', {}));
    this.#invite(null);
  }

  #invite(number: number | null): void {
    this.invited = number;
    const search = number === null ? '' : `?${TABLE_PARAMETER}=${number}`;
    history.replaceState(null, '', `/${search}${location.hash}`);
  }

  /** The host keeps the news until a visible page has shown it. */
  async #showNews(): Promise<void> {
    await attempt('fetch the news', async () => {
      const news = document.hidden ? [] : await host.call('guest.news.list', {});
      const latest = news.at(-1);
      if (!latest || document.hidden) return;
      toast([...new Set(news.map(({ text }) => text))].join(' '), 'warning');
      await host.call('guest.news.dismiss', { id: latest.id });
    });
  }
}

export const visit = new GuestVisit();
