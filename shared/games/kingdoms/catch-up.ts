import type { Seat } from '#shared/kernel';
import type { Draw, Ruleset } from './schema';
import { battlesWon, type KingdomsState } from './state';

type CatchUp = { leaders: Seat[]; leader: Draw; others: Draw };

/** The catch-up draws of a turn, if it has any. They follow from public facts alone. */
export function catchUpOn(
  { catch_up }: Ruleset,
  { players, battles }: KingdomsState,
  turn: number,
): CatchUp | null {
  const rule = catch_up?.find((one) => one.players === players.length);
  if (!rule) return null;
  const won = (seat: Seat): number => battlesWon({ battles: battles.slice(0, turn - 1) }, seat);
  const seats = players.map(({ seat }) => seat);
  const most = Math.max(...seats.map(won));
  return most === 0 ? null : { ...rule, leaders: seats.filter((seat) => won(seat) === most) };
}
