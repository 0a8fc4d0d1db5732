import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fontOf, fontTables } from '#shared/content/files/fonts';
import { BUNDLED_FONTS, type CardStyle } from '#shared/print/style';

const BUNDLED_FILES = [
  'cinzel/400Regular/Cinzel_400Regular',
  'cinzel/700Bold/Cinzel_700Bold',
  'alegreya-sans/400Regular/AlegreyaSans_400Regular',
  'alegreya-sans/400Regular_Italic/AlegreyaSans_400Regular_Italic',
  'alegreya-sans/700Bold/AlegreyaSans_700Bold',
  'oswald/400Regular/Oswald_400Regular',
  'oswald/600SemiBold/Oswald_600SemiBold',
];

export function bundledFontFolders(): string[] {
  const { resolve } = createRequire(import.meta.url);
  return BUNDLED_FILES.map((font) => dirname(resolve(`@expo-google-fonts/${font}.ttf`)));
}

/** A user's font file, and the family that it is loaded into. */
export interface OwnFont {
  hash: string;
  family: string;
}

/** The family of a style's title and text, and the hashes of the user's files in each. */
function filesOf(style: CardStyle): Record<'title' | 'text', { family: string; hashes: string[] }> {
  const described = (font: string, ...variants: (string | undefined)[]) => {
    if (!fontOf(font)) return { family: BUNDLED_FONTS[font as 'cinzel'], hashes: [] };
    const hashes = [font, ...variants].flatMap((each) => fontOf(each) ?? []);
    return { family: `Own${hashes.map((hash) => hash.slice(0, 12)).join('')}`, hashes };
  };
  return {
    title: described(style.title_font),
    text: described(style.text_font, style.bold_font, style.italic_font),
  };
}

/** In the order to try them. The usual text font has the most scripts. */
export function familiesOf(style: CardStyle): Record<'title' | 'text', string[]> {
  const { title, text } = filesOf(style);
  const withFallback = (family: string): string[] => [
    ...new Set([family, BUNDLED_FONTS['alegreya-sans']]),
  ];
  return { title: withFallback(title.family), text: withFallback(text.family) };
}

export function ownFontsOf(style: CardStyle): OwnFont[] {
  return Object.values(filesOf(style)).flatMap(({ family, hashes }) =>
    hashes.map((hash) => ({ hash, family })),
  );
}

const NAME = { family: 1, postScript: 6 };
const RECORD_BYTES = 12;
const RECORDS_START = 6;

/** Its PostScript name, such as `Lora-Bold`. Null if the font is damaged. */
export function fontName(bytes: Uint8Array): string | null {
  const place = fontTables(bytes)?.get('name');
  if (!place || place.length < RECORDS_START) return null;
  const table = Buffer.from(bytes.subarray(place.offset, place.offset + place.length));
  const count = table.readUInt16BE(2);
  if (RECORDS_START + count * RECORD_BYTES > table.length) return null;
  for (let index = 0; index < count; index++) {
    const field = (at: number): number =>
      table.readUInt16BE(RECORDS_START + index * RECORD_BYTES + 2 * at);
    if (field(3) !== NAME.postScript) continue;
    const start = table.readUInt16BE(4) + field(5);
    // It is ASCII, in one byte a letter or in two.
    return table.toString('latin1', start, start + field(4)).replace(/[^\w-]/g, '');
  }
  return 'Font';
}

function nameTable(names: [id: number, text: string][]): Buffer {
  const texts = names.map(([, text]) => Buffer.from(text, 'utf16le').swap16());
  const words = [0, names.length, RECORDS_START + names.length * RECORD_BYTES];
  let offset = 0;
  for (const [at, { length }] of texts.entries()) {
    // Windows, Unicode, American English.
    words.push(3, 1, 0x409, names[at]![0], length, offset);
    offset += length;
  }
  return Buffer.concat([Buffer.from(Uint16Array.from(words).buffer).swap16(), ...texts]);
}

/**
 * A copy of the font with another family name, or null if it is damaged. Typst finds fonts by
 * name only, so under its own name an installed font could take this file's place.
 */
export function renamedFont(bytes: Uint8Array, { hash, family }: OwnFont): Buffer | null {
  const [old, name] = [fontTables(bytes)?.get('name'), fontName(bytes)];
  if (!old || name === null) return null;
  // Typst knows some fonts by their PostScript name, and would ignore their family name.
  const table = nameTable([
    [NAME.family, family],
    [NAME.postScript, `${name.slice(0, 50)}-${hash.slice(0, 4)}`],
  ]);
  const font = Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3), table]);
  font.writeUInt32BE(font.length - table.length, old.entry + 8);
  font.writeUInt32BE(table.length, old.entry + 12);
  return font;
}
