/** A file in memory. In a pack its name is a path with `/` between folders. */
export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

/** A file's name as the name of what it holds: `ice_cave.tmx` is `ice cave`. */
export function titleOf(path: string): string {
  const words = baseName(path)
    .normalize('NFC')
    .replace(/\.[^.]*$/, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();
  return words.slice(0, 100).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()) || 'Map';
}
