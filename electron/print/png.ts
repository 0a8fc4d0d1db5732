import { Resvg, type RenderedImage } from '@resvg/resvg-js';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { crc32, deflateSync } from 'node:zlib';
import { INCH } from '#shared/print';

const DPI = 300;
const INCHES_PER_METRE = 39.3701;
/** The signature and the header chunk. */
const HEADER_BYTES = 33;

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

function chunk(type: string, data: Buffer): Buffer {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** Two numbers, then single bytes: the form of both the header and the density. */
function fields(first: number, second: number, ...bytes: number[]): Buffer {
  const data = Buffer.from([...Buffer.alloc(8), ...bytes]);
  data.writeUInt32BE(first);
  data.writeUInt32BE(second, 4);
  return data;
}

const PER_METRE = Math.round(DPI * INCHES_PER_METRE);
/** Says how large the picture is on paper. */
const DENSITY = chunk('pHYs', fields(PER_METRE, PER_METRE, 1));

const PIXELS_BETWEEN_COLLECTIONS = 4_000_000;
let heldPixels = 0;
let collectGarbage: (() => void) | undefined;

/**
 * Call it between pictures. resvg frees a bitmap only after a garbage collection and a turn of the
 * event loop, and the collector does not know how large bitmaps are, so it would not run by itself.
 */
export async function freeBitmaps(): Promise<void> {
  if (heldPixels < PIXELS_BETWEEN_COLLECTIONS) return;
  heldPixels = 0;
  if (!collectGarbage) setFlagsFromString('--expose-gc');
  (collectGarbage ??= runInNewContext('gc') as () => void)();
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
  const png = rendered(svg, DPI / INCH).asPng();
  return Buffer.concat([png.subarray(0, HEADER_BYTES), DENSITY, png.subarray(HEADER_BYTES)]);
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
  const rows = Buffer.alloc(height * (1 + 3 * width));
  for (let y = 0, from = 0, to = 0; y < height; y++) {
    // Filter 1 stores each byte as its difference from the pixel to the left.
    rows[to++] = 1;
    for (let x = 0; x < width; x++, from += 4) {
      for (let at = from; at < from + 3; at++)
        rows[to++] = pixels[at]! - (x > 0 ? pixels[at - 4]! : 0);
    }
  }
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', fields(width, height, 8, 2, 0, 0, 0)),
    DENSITY,
    chunk('IDAT', deflateSync(rows, { level: 3 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
