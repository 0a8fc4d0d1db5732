import { z } from 'zod';
import { ARCS, LIMITS, type Arc } from './terms';

export type Area =
  | { shape: 'all' }
  | { shape: 'radius'; size: number; fromSelf: boolean }
  | { shape: 'arc'; size: number; arc: Arc }
  | { shape: 'line' | 'cone' | 'targets'; size: number };

const SHAPED = /^(radius|line|cone) ?(\d{1,3})( from (?:boss|self))?$/;
const ARC = /^arc (\w+) (\d{1,3})$/;
const TARGETS = /^(\d{1,3}) ?targets?$/;

const KEPT_AREAS = 1000;
const parsed = new Map<string, Area | null>();

/** Reads an area as a designer writes it, such as `cone 3`. Null if it is none. */
export function parseArea(written: string): Area | null {
  let area = parsed.get(written);
  if (area === undefined) {
    area = readArea(written);
    if (parsed.size < KEPT_AREAS) parsed.set(written, area);
  }
  return area;
}

function readArea(written: string): Area | null {
  const text = written.trim().toLowerCase().replace(/\s+/g, ' ');
  if (text === 'all') return { shape: 'all' };
  const [, shape, length, origin] = SHAPED.exec(text) ?? [];
  const [, side, depth] = ARC.exec(text) ?? [];
  const size = Number(length ?? depth ?? TARGETS.exec(text)?.[1]);
  if (!(size <= LIMITS.mapSide)) return null;
  if (shape === 'radius') return { shape, size, fromSelf: origin !== undefined };
  if (size === 0) return null;
  if (side !== undefined) {
    const arc = ARCS.find((known) => known === side);
    return arc ? { shape: 'arc', size, arc } : null;
  }
  return { shape: shape === 'line' || shape === 'cone' ? shape : 'targets', size };
}

export const areaSchema = z
  .string()
  .trim()
  .toLowerCase()
  .refine((text) => parseArea(text) !== null, {
    error:
      'an area is `all`, `radius N`, `line N`, `cone N` or `N targets`; or `arc front N`, `arc flank N` or `arc rear N`',
  });
