import { isRecord } from '#shared/kernel';

/** A word without letter case and separators: `Wheel Cost` is `wheel_cost`. */
export function fold(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\p{Pd}\u200b\u2060]+/gu, '');
}

/** Gives a word the spelling of the one known word that it can mean, or else leaves it alone. */
export type Speller = (word: string) => string;

export function spellerOf(known: Iterable<string>): Speller {
  const exact = new Set(known);
  const byFold = new Map<string, string | null>();
  for (const word of exact) byFold.set(fold(word), byFold.has(fold(word)) ? null : word);
  return (word) => (exact.has(word) ? word : (byFold.get(fold(word)) ?? word));
}

/** Gives a patch's keys the parent's spelling, in place, so `Fire Breath` changes `fire_breath`. */
export function respellAs(parent: unknown, patch: unknown): void {
  if (!isRecord(parent) || !isRecord(patch)) return;
  const spell = spellerOf(Object.keys(parent));
  for (const [written, value] of Object.entries(patch)) {
    const key = Object.hasOwn(patch, spell(written)) ? written : spell(written);
    if (key !== written) delete Object.assign(patch, { [key]: value })[written];
    respellAs(parent[key], value);
  }
}
