import { messageOf } from '../../../../shared/games/adventure';
import type { AdventureEvent, Message } from '../../../../shared/games/adventure';

/** A message, or the title of a place. `index` is its event's, and so never changes. */
export type Entry = { index: number } & ({ message: Message } | { heading: string });

export function entriesOf(events: readonly AdventureEvent[], from = 0): Entry[] {
  return events.slice(from).flatMap((event, offset): Entry[] => {
    const index = from + offset;
    if (event.type === 'scene') return [{ index, heading: event.scene.title }];
    const message = messageOf(event);
    return message ? [{ index, message }] : [];
  });
}

type PageEntry = Entry | { index: number; choice: string };

/** A stretch of the story for reading. Its entries from `fresh` on have not been read yet. */
export interface Page {
  entries: PageEntry[];
  fresh: number;
}

function isTurning({ type }: AdventureEvent): boolean {
  return type === 'chose' || type === 'onward' || type === 'fell';
}

/** What has been told since the party came to this place, or last fought. */
export function pageOf(events: readonly AdventureEvent[]): Page {
  const arrival = events.findLastIndex(({ type }) => type === 'scene' || type === 'onward');
  const from = events.slice(0, arrival + 1).findLastIndex(isTurning) + 1;
  const entries = entriesOf(events, from).flatMap((entry): PageEntry[] => {
    const event = events[entry.index];
    if (event?.type === 'chose') return [{ index: entry.index, choice: event.text }];
    return event?.type === 'ended' ? [] : [entry];
  });
  return { entries, fresh: events.findLastIndex(isTurning) };
}
