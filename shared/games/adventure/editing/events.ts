import { choiceSchema, exitsOf, storyEventSchema } from '..';
import type { Story, StoryEvent } from '..';
import type { Point } from '#shared/tabletop/grid';
import { withValueAt, type Path } from '#shared/content/editing/data';
import { freeId } from '#shared/content/editing/links';

/** An edited story, and the id of the event to select. */
export interface EventEdit {
  story: Story;
  id: string;
}

const indexes = new WeakMap<object, Map<string | undefined, number>>();

/** Of two events with one id, the first. Every card of the editor asks on every edit. */
export function indexOfEvent({ events }: Story, id: string | undefined): number {
  if (!indexes.has(events)) {
    indexes.set(events, new Map(events.map((event, at) => [event.id, at] as const).reverse()));
  }
  return indexes.get(events)!.get(id) ?? -1;
}

export function eventName(story: Story, id: string): string {
  return story.events[indexOfEvent(story, id)]?.name.trim() || id;
}

function withEvent(story: Story, event: StoryEvent): EventEdit {
  const id = freeId(event.id, (taken) => indexOfEvent(story, taken) >= 0);
  return { story: { ...story, events: [...story.events, { ...event, id }] }, id };
}

/** The new event copies the picture of the event that it follows. */
export function addEvent(story: Story, at: Point, after?: string): EventEdit {
  const image = story.events[indexOfEvent(story, after)]?.image;
  return withEvent(story, storyEventSchema.parse({ id: 'event', name: 'New event', image, at }));
}

export function duplicateEvent(story: Story, id: string, at: Point): EventEdit {
  const event = story.events[indexOfEvent(story, id)]!;
  return withEvent(story, { ...event, name: `${event.name.slice(0, 110)} (copy)`, at });
}

/** `exit` is the path to a branch inside the event. */
export function connect(story: Story, from: string, exit: Path, to: string): Story {
  return withValueAt(story, ['events', indexOfEvent(story, from), ...exit, 'to'], to);
}

export function addChoice(story: Story, from: string, to: string): Story {
  const index = indexOfEvent(story, from);
  const choice = choiceSchema.parse({ text: 'Go on', result: { to } });
  return withValueAt(
    story,
    ['events', index, 'choices'],
    [...story.events[index]!.choices, choice],
  );
}

function redirect(story: Story, from: string, to: string | undefined): Story {
  const events = story.events.map((event) =>
    exitsOf(event)
      .filter(({ branch }) => branch.to === from)
      .reduce((changed, { path }) => withValueAt(changed, [...path, 'to'], to), event),
  );
  return { ...story, events };
}

export function whyNotRemove({ start, defeat }: Story, ids: readonly string[]): string | null {
  if (ids.includes(start)) return 'The story starts there. Make another event the start first.';
  return ids.includes(defeat)
    ? 'A fallen party comes there. Choose another event for that first.'
    : null;
}

/** Branches that led to the event keep their text and lose their link. */
export function removeEvent(story: Story, id: string): Story {
  const events = story.events.filter((event) => event.id !== id);
  return redirect({ ...story, events }, id, undefined);
}

export function whyNotRename(story: Story, id: string, wanted: string): string | null {
  if (wanted === '') return 'An event needs an id.';
  const isTaken = wanted !== id && indexOfEvent(story, wanted) >= 0;
  return isTaken ? `“${eventName(story, wanted)}” has that id.` : null;
}

/** Updates every link to the event. */
export function renameEvent(story: Story, id: string, wanted: string): Story {
  const renamed = (other: string): string => (other === id ? wanted : other);
  const events = story.events.map((event) => (event.id === id ? { ...event, id: wanted } : event));
  const ends = { start: renamed(story.start), defeat: renamed(story.defeat) };
  return redirect({ ...story, ...ends, events }, id, wanted);
}

export function placeEvents(story: Story, places: ReadonlyMap<string, Point>): Story {
  const events = story.events.map((event) => {
    const at = places.get(event.id);
    return at && String(at) !== String(event.at) ? { ...event, at } : event;
  });
  return events.every((event, at) => event === story.events[at]) ? story : { ...story, events };
}
