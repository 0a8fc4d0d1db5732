import { cloneState, describeEvent, FACE_DOWN, followEvent } from '#shared/games/kingdoms';
import type { Battle, KingdomsEvent, ContentIndex, KingdomsState } from '#shared/games/kingdoms';

/** One step of a replay. */
export interface Frame {
  view: KingdomsState;
  /** How many events have happened by then. */
  events: number;
  battle: Battle | null;
}

const DEALING = ['began', 'drew', 'refilled', 'turn_began'];
const QUIET = ['readiness', 'committed', 'battle_began'];

/** From the stored events alone. A deal is one frame, however many draws it takes. */
export function framesOf(rules: ContentIndex, events: readonly KingdomsEvent[]): Frame[] {
  const [first] = events;
  if (first?.type !== 'began') return [];
  const view = cloneState(first.table);
  return events.flatMap((event, at) => {
    followEvent(view, event);
    const dealsOn = DEALING.includes(event.type) && DEALING.includes(events[at + 1]?.type ?? '');
    if (dealsOn || QUIET.includes(event.type) || !describeEvent(rules, view, event)) return [];
    const battle = event.type === 'fought' ? event.battle : null;
    return { view: cloneState(view), events: at + 1, battle };
  });
}

/** The seats whose draws the host has disclosed. */
export function seatsFaceUp({ events }: { events: readonly KingdomsEvent[] }): string[] {
  const draws = events.filter((event) => event.type === 'drew');
  return [...new Set(draws.flatMap(({ seat, cards }) => (cards.includes(FACE_DOWN) ? [] : seat)))];
}
