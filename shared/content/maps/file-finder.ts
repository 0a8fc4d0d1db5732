import type { NamedBytes } from '../files/named-bytes';
import type { FileFinder } from './map-import';

function partsOf(path: string): string[] {
  const parts: string[] = [];
  for (const part of path.normalize('NFC').toLowerCase().split(/[\\/]/)) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts;
}

/** Files that are dropped together have lost their folders, so the longest common ending wins. */
export function finderAmong(files: readonly NamedBytes[]): FileFinder {
  const paths = files.map((file) => ({ file, parts: partsOf(file.name).reverse() }));
  return (reference, from) => {
    const wanted = partsOf(`${from}/../${reference}`).reverse();
    let [best, bestLength]: [NamedBytes | null, number] = [null, 0];
    for (const { file, parts } of paths) {
      let length = 0;
      while (length < parts.length && parts[length] === wanted[length]) length++;
      if (length > bestLength) [best, bestLength] = [file, length];
    }
    return best;
  };
}
