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

/** What has been told since the party last made up its mind, or last fought. */
export function passageOf(events: readonly AdventureEvent[]): Entry[] {
  const turning = events.findLastIndex(
    ({ type }) => type === 'chose' || type === 'onward' || type === 'fell',
  );
  return entriesOf(events, turning + 1).filter(({ index }) => events[index]?.type !== 'ended');
}
