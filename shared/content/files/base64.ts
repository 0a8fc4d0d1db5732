import { isValid, toUint8Array } from 'js-base64';

export { fromUint8Array as toBase64 } from 'js-base64';

/** Takes wrapped lines and a `data:` prefix. Null if the text is not base64. */
export function fromBase64(text: string): Uint8Array | null {
  const bare = text.replace(/^\s*data:[^,]{0,100},/, '');
  return isValid(bare) ? toUint8Array(bare) : null;
}
