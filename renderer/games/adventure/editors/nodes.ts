import { eventName, indexOfEvent } from '#shared/games/adventure/editing';
import {
  exitsOf,
  LIMITS,
  successorsOf,
  type Exit,
  type Story,
  type StoryEvent,
} from '#shared/games/adventure';
import type { CardSize, GraphNode, Point, Port } from '#renderer/workshop/graph/graph';
import { layOutAsFlow, placesFor, cached } from '#renderer/workshop/graph/layout';

export const CARD: CardSize = { width: 200, height: 76 };

/** The port from which a new choice is dragged. The others are named by their branch's path. */
export const NEW_CHOICE = 'new';

export const COLOURS: Record<Exit['kind'], string> = {
  choice: 'var(--accent)',
  success: 'var(--success)',
  failure: 'var(--danger)',
  victory: 'var(--hero)',
};

const arrange = cached(layOutAsFlow, CARD);

export function arrangedPlaces({ events, start }: Story): Map<string, Point> {
  const ordered = events.toSorted((a, b) => Number(b.id === start) - Number(a.id === start));

  return arrange(new Map(ordered.map((event) => [event.id, successorsOf(event)])));
}

export function placesOf(story: Story): Map<string, Point> {
  const written = story.events.map(({ id, at }) => [id, at] as const);
  return placesFor(written, CARD, () => arrangedPlaces(story));
}

export function exitAt(event: StoryEvent | undefined, port: string): Exit | undefined {
  return event && exitsOf(event).find(({ path }) => path.join('.') === port);
}

function portOf(story: Story, event: StoryEvent, { kind, branch, path, choice }: Exit): Port {
  const offer = event.choices[choice ?? -1];
  const what = offer
    ? `Choice ${Number(choice) + 1} “${offer.text}”${kind === 'choice' ? '' : `, on ${kind}`}`
    : 'Victory';
  const where = branch.to === undefined ? 'stays here' : `to ${eventName(story, branch.to)}`;
  const isGated = offer && offer.if.length + offer.unless.length + (offer.item ? 1 : 0) > 0;
  return {
    id: path.join('.'),
    label: `${what} from ${event.name}: ${where}`,
    colour: COLOURS[kind],
    to: branch.to ?? null,
    line: isGated ? 'dashed' : 'solid',
  };
}

function portsOf(story: Story, event: StoryEvent, isSelected: boolean): Port[] {
  const ports = exitsOf(event).map((exit) => portOf(story, event, exit));
  if (!isSelected) return ports.filter(({ to }) => to !== null);
  if (event.ending || event.encounter || event.choices.length >= LIMITS.choices) return ports;
  const label = `A new choice from ${event.name}`;
  return [...ports, { id: NEW_CHOICE, label, colour: COLOURS.choice, to: null }];
}

const knownPorts = new WeakMap<StoryEvent, { ports: Port[]; names: string }>();

/** An edit changes few events, so ports are kept until the event or a name in their labels changes. */
function unselectedPorts(story: Story, event: StoryEvent): Port[] {
  const namesOf = (ports: Port[]): string => ports.map(({ to }) => eventName(story, to!)).join();
  const known = knownPorts.get(event);
  if (known && known.names === namesOf(known.ports)) return known.ports;
  const ports = portsOf(story, event, false);
  knownPorts.set(event, { ports, names: namesOf(ports) });
  return ports;
}

/** Unlinked ports show only on selected events. If two events share an id, the first is used. */
export function nodesOf(story: Story, places: Map<string, Point>, selected: string[]): GraphNode[] {
  return [...places].map(([id, at]) => {
    const event = story.events[indexOfEvent(story, id)]!;
    return {
      id,
      label: eventName(story, id),
      at,
      ports: selected.includes(id) ? portsOf(story, event, true) : unselectedPorts(story, event),
    };
  });
}
