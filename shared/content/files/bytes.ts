import { filetypename } from 'magic-bytes.js';

// Every runtime has these two, but their types come only with the DOM's or Node's.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const SIGNATURE_BYTES = 32;

/** What a file may be, going by its first bytes: `png`, `zip`. */
export function fileTypesOf(bytes: Uint8Array): string[] {
  return filetypename(bytes.subarray(0, SIGNATURE_BYTES)).map((type) =>
    type.replace('jpg', 'jpeg'),
  );
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function decodeAs(encoding: string, bytes: Uint8Array): string {
  return new TextDecoder(encoding).decode(bytes);
}
