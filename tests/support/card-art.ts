import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';
import { rgbPngOf } from '#electron/print/png';

/** A PNG of upright stripes. */
export function stripes(width: number, height: number, ...colours: string[]): Buffer {
  const each = width / colours.length;
  const shapes = colours.map(
    (fill, at) => `<rect x="${at * each}" width="${each}" height="${height}" fill="${fill}"/>`,
  );
  const size = `width="${width}" height="${height}"`;
  return Buffer.from(
    rgbPngOf(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${shapes.join('')}</svg>`, 1),
  );
}

/** A weight of Alegreya Sans that print does not load, such as `900Black`. */
export function fontFile(weight: string): Buffer {
  const file = `@expo-google-fonts/alegreya-sans/${weight}/AlegreyaSans_${weight}.ttf`;
  return readFileSync(createRequire(import.meta.url).resolve(file));
}

export function pngHeader(bytes: Uint8Array) {
  const png = Buffer.from(bytes);
  return { width: png.readUInt32BE(16), height: png.readUInt32BE(20), isRgb: png[25] === 2 };
}

/** Decodes a PNG, and gives the colour at any pixel as `#rrggbb`. */
export function coloursOf(bytes: Uint8Array): (x: number, y: number) => string {
  const { width, height } = pngHeader(bytes);
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} href="data:image/png;base64,${Buffer.from(bytes).toString('base64')}"/>`;
  const { pixels } = new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`, {
    font: { loadSystemFonts: false },
  }).render();
  return (x, y) => `#${pixels.toString('hex', 4 * (y * width + x), 4 * (y * width + x) + 3)}`;
}
