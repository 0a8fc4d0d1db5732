import { Resvg } from '@resvg/resvg-js';
import { crc32 } from 'node:zlib';
import { INCH } from '../../shared/print';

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

/** The SVG's units are points. Its text is outlines already, so it needs no fonts. */
export function pngOf(svg: string): Uint8Array {
  const options = {
    fitTo: { mode: 'zoom', value: DPI / INCH },
    font: { loadSystemFonts: false },
  } as const;
  const png = new Resvg(svg, options).render().asPng();
  return Buffer.concat([png.subarray(0, HEADER_BYTES), densityChunk(), png.subarray(HEADER_BYTES)]);
}
