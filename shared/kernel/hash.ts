/** JSON with sorted keys: equal data gives equal text, in whatever order it was built. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    item !== null && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}

/** FNV-1a over UTF-16 units, with a final mix so that similar texts land far apart. */
export function hashText32(text: string, basis = 0x811c9dc5): number {
  let hash = basis;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

const LANES = [0x811c9dc5, 0x2545f491];

/** A 64-bit hash that detects a diverging replay. It is not cryptographic. */
export function fingerprint(value: unknown): string {
  const text = canonicalJson(value);
  return LANES.map((basis) => (hashText32(text, basis) >>> 0).toString(16).padStart(8, '0')).join(
    '',
  );
}
