import { messageOf } from '#shared/games/adventure';
import type { AdventureEvent, Message } from '#shared/games/adventure';

/** A message or a scene heading. `index` is its event's index, a stable key. */
export type Entry = { index: number } & ({ message: Message } | { heading: string });

function entryOf(event: AdventureEvent, index: number): Entry | null {
  if (event.type === 'scene') return { index, heading: event.scene.title };
  const message = messageOf(event);
  return message && { index, message };
}

/** Entries are cached so that Svelte does not redraw them; a run has thousands. */
const written = new WeakMap<AdventureEvent, Entry | null>();

export function entriesOf(events: readonly AdventureEvent[], from = 0): Entry[] {
  return events.slice(from).flatMap((event, offset) => {
    if (!written.has(event)) written.set(event, entryOf(event, from + offset));
    return written.get(event) ?? [];
  });
}

type PageEntry = Entry | { index: number; choice: string };

/** A page of story text. Entries from index `fresh` on are unread. */
export interface Page {
  entries: PageEntry[];
  fresh: number;
}

function startsNewPage({ type }: AdventureEvent): boolean {
  return type === 'chose' || type === 'onward' || type === 'fell';
}

/** The text since the party reached this scene or finished a fight. */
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
