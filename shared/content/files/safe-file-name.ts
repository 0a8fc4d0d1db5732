import { encodeText } from './bytes';

/** File systems allow 255 bytes; this leaves room for an extension and a " (2)". */
const LONGEST_STEM_BYTES = 200;
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(?:\.|$)/i;

/** A name that every system takes as one plain, visible file in the folder it is saved to. */
export function safeFileName(name: string, extension: string): string {
  const cleaned = name
    .normalize('NFC')
    .replace(FORBIDDEN, ' ')
    .replace(/\s+/g, ' ')
    .replace(/^[. -]+/, '');
  let stem = '';
  for (const letter of cleaned) {
    if (encodeText(stem + letter).length > LONGEST_STEM_BYTES) break;
    stem += letter;
  }
  stem = stem.replace(/[. ]+$/, '') || 'untitled';
  return `${WINDOWS_DEVICE.test(stem) ? '_' : ''}${stem}.${extension.replace(/^\./, '')}`;
}
