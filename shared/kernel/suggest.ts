function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++) {
      const swap = (row[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      next.push(Math.min(swap, (row[j] ?? 0) + 1, (next[j - 1] ?? 0) + 1));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}

/** The candidate that `word` is most likely a typo of, if any is close. */
export function suggest(word: string, candidates: Iterable<string>): string | null {
  let best: string | null = null;
  let limit = Math.min(4, Math.max(word.length > 3 ? 2 : 1, Math.floor(word.length / 3)));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) > limit) continue;
    const edits = editDistance(word.toLowerCase(), candidate.toLowerCase());
    if (edits > limit) continue;
    best = candidate;
    limit = edits - 1;
  }
  return best;
}

/** Such as "no state `stone_slan`; did you mean `stone_slam`?". */
export function noSuch(kind: string, word: string, candidates: Iterable<string>): string {
  const near = suggest(word, candidates);
  return `no ${kind} \`${word}\`${near === null ? '' : `; did you mean \`${near}\`?`}`;
}
