import { describeSeatChange, type Sharing, type Table } from '#shared/protocol';
import { followChanges } from '#renderer/ui/changes';
import { host } from '#renderer/transport';
import { attempt, toast } from '#renderer/ui';
import { seatChanges } from '../seat-news';

/** A match's table, if it has one, as the owner sees it. */
export class SharedTable {
  table = $state.raw<Table | null>(null);
  sharing = $state.raw<Sharing | null>(null);

  constructor(readonly matchId: string) {}

  /** Opens the table if need be. Resolves to whether it is open. */
  async share(): Promise<boolean> {
    const isOpen = await attempt('share the table', async () => {
      this.table = await host.call('tables.share', { matchId: this.matchId });
      await this.#readSharing();
      return true;
    });
    return isOpen ?? false;
  }

  /**
   * Follows changes until the returned function is called. Announces taken seats while `tells()`.
   */
  follow(tells: () => boolean): () => void {
    const read = async (): Promise<void> => {
      const table = await host.call('tables.get', { matchId: this.matchId });
      const changes = tells() ? seatChanges(this.table, table) : [];
      for (const { name, from, to } of changes)
        toast(describeSeatChange(name, from?.name, to?.name));
      this.table = table;
    };
    // The match's own screen reports read errors.
    read().catch(() => undefined);
    const stops = [
      followChanges('tables', read),
      followChanges('sharing', () => this.#readSharing()),
    ];
    return () => stops.forEach((stop) => stop());
  }

  async #readSharing(): Promise<void> {
    this.sharing = await host.call('sharing.get', {});
  }
}
