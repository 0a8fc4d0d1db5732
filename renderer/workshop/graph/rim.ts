import { sumOf } from '#shared/kernel';
import type { CardSize, Point } from './graph';

// A place on a card's rim is its distance clockwise from the top left corner.

/** A stretch of the rim reserved for a port or an arrowhead. */
export interface RimSlot {
  place: number;
  width: number;
}

const ROUNDS = 40;

function lengthOf({ width, height }: CardSize): number {
  return 2 * (width + height);
}

/** Where a ray from the centre leaves the card. */
export function placeToward({ width, height }: CardSize, [dx, dy]: Point): number {
  if (dx === 0 && dy === 0) return width / 2;
  const scale = Math.min(width / 2 / Math.abs(dx), height / 2 / Math.abs(dy));
  const [x, y] = [width / 2 + dx * scale, height / 2 + dy * scale];
  if (Math.abs(dx) * height > Math.abs(dy) * width) {
    return dx > 0 ? width + y : 2 * (width + height) - y;
  }
  return dy < 0 ? x : 2 * width + height - x;
}

/** The offset of a place from the card's centre, and the outward direction there. */
export function pointOnRim(size: CardSize, place: number): { offset: Point; outward: Point } {
  const { width, height } = size;
  const along = ((place % lengthOf(size)) + lengthOf(size)) % lengthOf(size);
  const within = (value: number, most: number): number => Math.max(0, Math.min(most, value));
  const x = within(along, width) - within(along - width - height, width) - width / 2;
  const y = within(along - width, height) - within(along - 2 * width - height, height) - height / 2;
  // A high power keeps the way out square to a side, and turns it smoothly at a corner.
  const [dx, dy] = [((2 * x) / width) ** 7, ((2 * y) / height) ** 7];
  const length = Math.hypot(dx, dy);
  return { offset: [x, y], outward: [dx / length, dy / length] };
}

/** Moves slots apart, in place, until none overlaps. Their order is kept, so no links cross. */
export function spreadOut(size: CardSize, slots: RimSlot[]): void {
  if (slots.length < 2) return;
  const length = lengthOf(size);
  const sorted = slots.toSorted((a, b) => a.place - b.place);
  const squeeze = Math.min(1, length / sumOf(sorted, ({ width }) => width));
  for (let round = 0; round < ROUNDS; round++) {
    sorted.forEach((slot, index) => {
      const next = sorted[(index + 1) % sorted.length]!;
      const gap = next.place - slot.place + (index === sorted.length - 1 ? length : 0);
      const push = Math.max(0, (squeeze * (slot.width + next.width)) / 2 - gap) / 2;
      slot.place -= push;
      next.place += push;
    });
  }
}
