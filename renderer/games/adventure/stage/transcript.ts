import { messageOf } from '#shared/games/adventure';
import type { AdventureEvent, Message } from '#shared/games/adventure';

/** A message, or the title of a place. `index` is its event's, and so never changes. */
export type Entry = { index: number } & ({ message: Message } | { heading: string });

function entryOf(event: AdventureEvent, index: number): Entry | null {
  if (event.type === 'scene') return { index, heading: event.scene.title };
  const message = messageOf(event);
  return message && { index, message };
}

/** An entry that stays the same object is not drawn again, and a run has thousands. */
const written = new WeakMap<AdventureEvent, Entry | null>();

export function entriesOf(events: readonly AdventureEvent[], from = 0): Entry[] {
  return events.slice(from).flatMap((event, offset) => {
    if (!written.has(event)) written.set(event, entryOf(event, from + offset));
    return written.get(event) ?? [];
  });
}

type PageEntry = Entry | { index: number; choice: string };

/** A stretch of the story for reading. Its entries from `fresh` on have not been read yet. */
export interface Page {
  entries: PageEntry[];
  fresh: number;
}

function startsNewPage({ type }: AdventureEvent): boolean {
  return type === 'chose' || type === 'onward' || type === 'fell';
}

/** What has been told since the party came to this place, or last fought. */
export function pageOf(events: readonly AdventureEvent[]): Page {
  const arrival = events.findLastIndex(({ type }) => type === 'scene' || type === 'onward');
  const from = Math.max(0, events.slice(0, arrival + 1).findLastIndex(startsNewPage));
  const entries = entriesOf(events, from).flatMap((entry): PageEntry[] => {
    const event = events[entry.index];
    if (event?.type === 'chose') return [{ index: entry.index, choice: event.text }];
    return event?.type === 'ended' || event?.type === 'fell' ? [] : [entry];
  });
  return { entries, fresh: events.findLastIndex(startsNewPage) };
}
