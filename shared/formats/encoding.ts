// Every runtime has these two, but their types come only with the DOM's or Node's.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Bytes 0x80 to 0x9f. Some runtimes decode Windows-1252 as Latin-1, which lacks them. */
const WINDOWS_1252 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

const SIGNATURES: [start: string, what: string][] = [
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['GIF8', 'a picture'],
  ['%PDF-', 'a PDF document'],
  ['PK\x03\x04', 'a zip archive or an office document'],
  ['\x1f\x8b', 'a compressed archive'],
  ['SQLite format 3', 'a database'],
  ['{\\rtf', 'a rich text document'],
];

const SAMPLE_LENGTH = 4096;

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** The text of a file with `\n` for line ends, or why it has none. */
export function decodeText(
  bytes: Uint8Array,
  wanted = 'a YAML or JSON text file',
): { text: string } | { reason: string } {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) return { reason: `this is ${known[1]}, not ${wanted}` };
  const text = withoutPadding(decode(bytes));
  if (text.includes('\0') || looksBinary(text.slice(0, SAMPLE_LENGTH))) {
    return { reason: `this is a binary file, not ${wanted}` };
  }
  return { text: text.replace(/^\ufeff+/, '').replace(/\r{1,2}\n|\r/g, '\n') };
}

function decode(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide, { fatal: false }).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return new TextDecoder('latin1', { fatal: false })
      .decode(marked ? bytes.subarray(3) : bytes)
      .replace(/[\x80-\x9f]/g, (letter) => WINDOWS_1252.charAt(letter.charCodeAt(0) - 0x80));
  }
}

/** Without a byte-order mark, UTF-16 shows in the zero beside each ASCII character. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(odd - even) * 10 <= sample.length) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Old editors end a file with Ctrl-Z, and some tools pad it with zeros. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--;
  return end === 0 ? text : text.slice(0, end);
}

function looksBinary(sample: string): boolean {
  const controls = sample.match(/[^\P{Cc}\t\n\r\f]/gu)?.length ?? 0;
  return controls * 20 > sample.length;
}

export function decodeUtf8(bytes: Uint8Array): string {
  return new TextDecoder('utf-8', { fatal: false }).decode(bytes);
}
