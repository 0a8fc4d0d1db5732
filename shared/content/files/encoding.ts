import { chardet } from 'jschardet';
import { decodeAs, fileTypesOf } from './bytes';

/** The detector's names, and the decoder's. Left to choose freely, it guesses short files wrong. */
const ENCODINGS: Record<string, string> = {
  'utf-8': 'utf-8',
  cp1252: 'windows-1252',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};

const NOT_TEXT = new Map([
  ...['png', 'jpeg', 'gif', 'webp'].map((type) => [type, 'a picture'] as const),
  ['pdf', 'a PDF document'],
  ['zip', 'a zip archive or an office document'],
  ['gz', 'a compressed archive'],
  ['sqlite', 'a database'],
  ['rtf', 'a rich text document'],
]);

/** Cached, since several importers decode the same file. */
const detected = new WeakMap<Uint8Array, string | null>();

/** The text of a file with `\n` for line ends, or why it has none. */
export function decodeText(
  bytes: Uint8Array,
  wanted = 'a YAML or JSON text file',
): { text: string } | { reason: string } {
  const what = fileTypesOf(bytes)
    .map((type) => NOT_TEXT.get(type))
    .find(Boolean);
  const encoding = what ? null : encodingOf(bytes);
  if (!encoding) return { reason: `this is ${what ?? 'a binary file'}, not ${wanted}` };
  const text = decodeAs(encoding, bytes);
  let end = text.length;
  while (isPadding(text.charCodeAt(end - 1))) end--;
  const bare = text.slice(0, end).replace(/^(?:\ufeff|ï»¿)+/, '');
  return { text: bare.replace(/\r{1,2}\n|\r/g, '\n') };
}

/** Old editors end a file with Ctrl-Z, and some tools pad it with zeros. */
function isPadding(code: number): boolean {
  return code === 0 || code === 0x1a;
}

function encodingOf(bytes: Uint8Array): string | null {
  if (!detected.has(bytes)) {
    const length = bytes.findLastIndex((byte) => !isPadding(byte)) + 1 || bytes.length;
    const { encoding } = chardet.detect(bytes.subarray(0, length), {
      includeEncodings: Object.keys(ENCODINGS),
      maxBytes: length + 1,
      compatNames: false,
    });
    detected.set(bytes, ENCODINGS[encoding ?? ''] ?? null);
  }
  return detected.get(bytes) ?? null;
}
