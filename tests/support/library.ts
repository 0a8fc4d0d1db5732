import { listOf, type ItemValue } from '#shared/content/editing';
import type { TestHost } from './hosts';

/** One game's library on a test host, as an editor uses it. */
export function libraryOf(owner: TestHost, game = 'battle') {
  const open = (kind: string, id: string) => owner.call('library.open', { game, kind, id });
  return {
    open,
    /** The item as it is in play. */
    async find(kind: string, id: string): Promise<ItemValue | undefined> {
      const { content } = await owner.call('content.get', { game });
      return listOf(content, kind).find((item) => item.id === id);
    },
    async edit(kind: string, id: string, change: object, text?: string): Promise<void> {
      const value = { ...(await open(kind, id)).saved!, ...change };
      await owner.call('library.save', { game, kind, id: value.id, value, ...(text && { text }) });
    },
    stored: (kind: string, id: string) => owner.host.storage.items.find({ game, kind, id }),
  };
}
