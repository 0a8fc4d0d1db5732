import type { Label } from './model';

export const KNOWN_LETTERS =
  ' !"#$%&\'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~·†–';

/** The width of each known letter in the bundled fonts, in hundredths of an em, rounded up. */
const WIDTHS: Record<Label['font'], number[]> = {
  body: [
    17, 26, 28, 52, 43, 83, 70, 17, 29, 31, 38, 48, 23, 31, 23, 29, 54, 36, 49, 43, 50, 43, 48, 42,
    48, 47, 23, 23, 48, 48, 48, 34, 83, 58, 54, 52, 65, 49, 44, 60, 69, 27, 31, 55, 42, 79, 69, 64,
    52, 64, 56, 48, 49, 63, 57, 90, 60, 53, 53, 29, 29, 29, 43, 45, 39, 47, 52, 39, 52, 47, 31, 49,
    52, 25, 27, 46, 25, 80, 52, 50, 51, 51, 33, 37, 32, 51, 43, 68, 44, 43, 42, 29, 32, 29, 48, 23,
    49, 48,
  ],
  bold: [
    16, 27, 36, 55, 45, 86, 72, 21, 30, 30, 39, 48, 23, 31, 23, 29, 53, 38, 50, 44, 51, 44, 49, 43,
    50, 48, 23, 23, 48, 48, 48, 34, 85, 60, 58, 52, 66, 51, 46, 60, 70, 30, 34, 59, 44, 80, 70, 65,
    56, 65, 59, 50, 51, 64, 59, 91, 63, 56, 55, 30, 29, 30, 45, 45, 39, 49, 53, 39, 53, 48, 33, 50,
    54, 27, 29, 50, 27, 81, 53, 50, 52, 52, 35, 39, 34, 53, 45, 70, 47, 45, 43, 30, 31, 30, 48, 23,
    51, 47,
  ],
  title: [
    25, 27, 37, 58, 56, 74, 81, 20, 43, 43, 39, 49, 24, 38, 23, 43, 66, 40, 62, 57, 62, 56, 63, 55,
    61, 63, 23, 24, 50, 49, 49, 47, 99, 72, 68, 78, 83, 64, 60, 84, 87, 39, 39, 76, 62, 96, 87, 88,
    66, 89, 75, 58, 67, 83, 73, 98, 73, 71, 67, 42, 43, 42, 56, 50, 54, 65, 61, 69, 75, 57, 54, 73,
    76, 36, 35, 68, 55, 87, 78, 78, 59, 77, 66, 52, 60, 71, 64, 87, 65, 64, 61, 38, 26, 38, 50, 22,
    50, 50,
  ],
};
const WIDEST_LETTER = 125;
const PLACE_OF = new Map([...KNOWN_LETTERS].map((letter, place) => [letter, place]));

/** An upper estimate of the text's width in ems, before kerning. */
export function textWidth(text: string, font: Label['font']): number {
  let width = 0;
  for (const letter of text) {
    const place = PLACE_OF.get(letter);
    width += place === undefined ? WIDEST_LETTER : (WIDTHS[font][place] ?? WIDEST_LETTER);
  }
  return width / 100;
}
