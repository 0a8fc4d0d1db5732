import { Resvg } from '@resvg/resvg-js';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { crc32 } from 'node:zlib';
import { INCH } from '#shared/print';

const DPI = 300;
const INCHES_PER_METRE = 39.3701;
/** The signature and the header chunk. */
const HEADER_BYTES = 33;

/** Says how large the picture is on paper. */
function densityChunk(): Buffer {
  const chunk = Buffer.alloc(21);
  const perMetre = Math.round(DPI * INCHES_PER_METRE);
  chunk.writeUInt32BE(9);
  chunk.write('pHYs', 4);
  chunk.writeUInt32BE(perMetre, 8);
  chunk.writeUInt32BE(perMetre, 12);
  chunk.writeUInt8(1, 16);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return chunk;
}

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

/** The SVG's units are points. Its text is outlines already, so it needs no fonts. */
export function pngOf(svg: string): Uint8Array {
  const options = {
    fitTo: { mode: 'zoom', value: DPI / INCH },
    font: { loadSystemFonts: false },
  } as const;
  const bitmap = new Resvg(svg, options).render();
  heldPixels += bitmap.width * bitmap.height;
  const png = bitmap.asPng();
  return Buffer.concat([png.subarray(0, HEADER_BYTES), densityChunk(), png.subarray(HEADER_BYTES)]);
}
