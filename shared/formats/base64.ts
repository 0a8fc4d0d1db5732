import { decodeUtf8 } from './encoding';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const [FOREIGN, SKIPPED] = [-1, -2];

const VALUES = new Int8Array(128).fill(FOREIGN);
for (const [value, letter] of [...ALPHABET].entries()) VALUES[letter.charCodeAt(0)] = value;
for (const letter of ' \t\r\n=') VALUES[letter.charCodeAt(0)] = SKIPPED;

/** Takes wrapped lines and a `data:` prefix. Null if the text is not base64. */
export function fromBase64(text: string): Uint8Array | null {
  const start = /^\s*data:[^,]{0,100},/.exec(text)?.[0].length ?? 0;
  const bytes = new Uint8Array(Math.floor((text.length * 3) / 4));
  let [size, bits, held] = [0, 0, 0];
  for (let at = start; at < text.length; at++) {
    const value = VALUES[text.charCodeAt(at)] ?? FOREIGN;
    if (value === FOREIGN) return null;
    if (value === SKIPPED) continue;
    held = ((held << 6) | value) & 0xffff;
    bits += 6;
    if (bits >= 8) bytes[size++] = held >> (bits -= 8);
  }
  return bytes.subarray(0, size);
}

export function toBase64(bytes: Uint8Array): string {
  const letters = new Uint8Array(Math.ceil(bytes.length / 3) * 4).fill('='.charCodeAt(0));
  for (let at = 0; at * 6 < bytes.length * 8; at++) {
    const first = Math.floor((at * 6) / 8);
    const pair = ((bytes[first] ?? 0) << 8) | (bytes[first + 1] ?? 0);
    letters[at] = ALPHABET.charCodeAt((pair >> (10 - ((at * 6) % 8))) & 63);
  }
  return decodeUtf8(letters);
}
