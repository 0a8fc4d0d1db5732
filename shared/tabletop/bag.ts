import type { Random } from '#shared/kernel';

/** How many of each kind. A bag has no order, so it holds no secret. */
export type Counts<Kind extends string> = Readonly<Record<Kind, number>>;

function total<Kind extends string>(kinds: readonly Kind[], counts: Counts<Kind>): number {
  let sum = 0;
  for (const kind of kinds) sum += counts[kind];
  return sum;
}

export function adjusted<Kind extends string>(
  counts: Counts<Kind>,
  kind: Kind,
  change: number,
): Counts<Kind> {
  const result: Record<Kind, number> = { ...counts };
  result[kind] += change;
  return result;
}

/** The kind of one piece, each piece as likely as any other. */
export function pickBlind<Kind extends string>(
  kinds: readonly Kind[],
  counts: Counts<Kind>,
  random: Random,
): Kind {
  let place = random.below(total(kinds, counts));
  for (const kind of kinds) {
    place -= counts[kind];
    if (place < 0) return kind;
  }
  throw new Error('Cannot draw from an empty bag.');
}
