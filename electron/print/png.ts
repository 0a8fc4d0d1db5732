import { Resvg, type RenderedImage } from '@resvg/resvg-js';
import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { PNG } from 'pngjs';
import { INCH } from '#shared/print';
import { collectGarbage } from '#electron/threads/garbage';

const DPI = 300;
const INCHES_PER_METRE = 39.3701;
/** The signature and the header chunk. */
const HEADER_BYTES = 33;
/** One cheap filter and light compression: trying every filter takes several times as long. */
const RGB = { colorType: 2, filterType: 1, deflateLevel: 3, deflateStrategy: 0 } as const;

/** The PNG with a `pHYs` chunk, which says how large it is on paper. Neither encoder writes one. */
function withDensity(png: Buffer): Uint8Array {
  const chunk = Buffer.from('\0\0\0\x09pHYs--------\x01----', 'latin1');
  for (const axis of [8, 12]) chunk.writeUInt32BE(Math.round(DPI * INCHES_PER_METRE), axis);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([png.subarray(0, HEADER_BYTES), chunk, png.subarray(HEADER_BYTES)]);
}

const PIXELS_BETWEEN_COLLECTIONS = 4_000_000;
let heldPixels = 0;

/**
 * Call it between pictures. resvg frees a bitmap only after a garbage collection and a turn of the
 * event loop, and the collector does not know how large bitmaps are, so it would not run by itself.
 */
export async function freeBitmaps(): Promise<void> {
  if (heldPixels < PIXELS_BETWEEN_COLLECTIONS) return;
  heldPixels = 0;
  collectGarbage();
  await setImmediate();
}

function rendered(svg: string, zoom: number, background?: string): RenderedImage {
  const fitTo = { mode: 'zoom', value: zoom } as const;
  const bitmap = new Resvg(svg, { fitTo, background, font: { loadSystemFonts: false } }).render();
  heldPixels += bitmap.width * bitmap.height;
  return bitmap;
}

/** The SVG's units are points. Its text is outlines already, so it needs no fonts. */
export function pngOf(svg: string): Uint8Array {
  return withDensity(rendered(svg, DPI / INCH).asPng());
}

/** On white and without an alpha channel, which resvg cannot leave out. `zoom` is pixels a unit. */
export function rgbPngOf(svg: string, zoom = DPI / INCH): Uint8Array {
  const { width, height, pixels } = rendered(svg, zoom, '#fff');
  return rgbPng(width, height, pixels);
}

/** Pictures of one size in a grid, row by row. Cells that are left over are white. */
export function rgbSheetOf(
  svgs: string[],
  columns: number,
  rows: number,
  zoom: number,
): Uint8Array {
  let sheet: Buffer | undefined;
  let size = { width: 0, height: 0 };
  for (const [svg, slots] of Map.groupBy(svgs.keys(), (slot) => svgs[slot]!)) {
    const { width, height, pixels } = rendered(svg, zoom, '#fff');
    size = { width: width * columns, height: height * rows };
    sheet ??= Buffer.alloc(4 * size.width * size.height, 255);
    for (const slot of slots) {
      const corner = Math.floor(slot / columns) * height * size.width + (slot % columns) * width;
      for (let y = 0; y < height; y++)
        pixels.copy(sheet, 4 * (corner + y * size.width), 4 * y * width, 4 * (y + 1) * width);
    }
  }
  return rgbPng(size.width, size.height, sheet!);
}

function rgbPng(width: number, height: number, pixels: Buffer): Uint8Array {
  const picture = { width, height, data: pixels } as PNG;
  return withDensity(PNG.sync.write(picture, RGB));
}
