import { scenarioOf } from '../content-index';
import type { Arrival } from '../state';
import type { Scenario } from '../schema';
import { drawAbilities } from './abilities';
import type { Play, Rules } from './play';
import { isInForce } from './script';
import { place, placeObjectives } from './standees';
import { rankFor } from './stats';

export function openingRooms({ rooms }: Scenario): number[] {
  const open = rooms.flatMap((room, index) => (room.open && !room.section ? [index] : []));
  return open.length > 0 ? open : [0];
}

/** Places the rooms' monsters, elites first in case standees run out, and asks all to confirm. */
export function revealRooms(play: Play, indices: number[], resume: Arrival['resume']): void {
  const { lookup, state, context } = play;
  const rooms = indices.flatMap((index) => scenarioOf(play).rooms[index] ?? []);
  for (const { name } of rooms) context.emit({ type: 'room-revealed', room: name });
  const arrival: Arrival = { rooms: indices, figures: [], drew: [], missing: [], resume };
  for (const rank of ['elite', 'normal'] as const) {
    for (const spot of rooms.flatMap(({ monsters }) => monsters)) {
      if (rankFor(spot, state.seats.length) !== rank) continue;
      const figure = place(play, spot.monster, rank, {
        ...spot,
        at: spot.at ? [...spot.at] : null,
      });
      if (figure) arrival.figures.push(figure.id);
      else arrival.missing.push(lookup.monsters.get(spot.monster).name);
    }
  }
  for (const wanted of rooms.flatMap(({ objectives = [] }) => objectives)) {
    arrival.figures.push(...placeObjectives(play, wanted));
  }
  if (resume === 'turns') arrival.drew = drawAbilities(play, true);
  state.revealed.push(...indices);
  state.arrival = arrival;
  state.stage = 'room';
  state.ready = [];
}

export interface StandeeCount {
  monster: string;
  normal: number;
  elite: number;
}

/** What a party of this size meets in these rooms, by monster. */
export function standeesFor(rooms: Scenario['rooms'], characters: number): StandeeCount[] {
  const counts = new Map<string, StandeeCount>();
  for (const spot of rooms.flatMap(({ monsters }) => monsters)) {
    const rank = rankFor(spot, characters);
    if (!rank) continue;
    const count = counts.get(spot.monster) ?? { monster: spot.monster, normal: 0, elite: 0 };
    count[rank] += 1;
    counts.set(spot.monster, count);
  }
  return [...counts.values()];
}

export const ROOM_RULES: Rules<'reveal'> = {
  reveal: {
    stages: ['initiative', 'turns'],
    check(position, { room }) {
      const found = scenarioOf(position).rooms[room];
      if (!found || !isInForce(position.state, found)) return 'This scenario has no such room.';
      if (position.state.attack) return 'Confirm the attack first.';
      return position.state.revealed.includes(room) ? 'That room is already revealed.' : null;
    },
    apply(play, { room }) {
      revealRooms(play, [room], play.state.stage === 'turns' ? 'turns' : 'initiative');
    },
  },
};
