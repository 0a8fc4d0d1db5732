// The Node build declares `require`, which collides with electron-vite's own in a bundle.
import { Gunzip, Inflate, Unzlib } from 'fflate/browser';
import { Decompress } from 'fzstd';

export type Compression = 'deflate' | 'zlib' | 'gzip' | 'zstd';

/** Deflate grows at most a thousandfold, so a bomb is stopped within a few megabytes. */
const SLICE = 4096;
const LARGEST_ZSTD_WINDOW = 8 * 1024 * 1024;
const STREAMS = { deflate: Inflate, zlib: Unzlib, gzip: Gunzip, zstd: Decompress };

class TooLarge extends Error {}

/** Never holds or works through much more than `limit` bytes, whatever the data claims. */
export function unpack(
  packed: Uint8Array,
  compression: Compression,
  limit: number,
): Uint8Array | 'too large' | 'damaged' {
  const parts: Uint8Array[] = [];
  let size = 0;
  try {
    if (compression === 'zstd') checkZstdFrame(packed);
    const stream = new STREAMS[compression]((part: Uint8Array) => {
      size += part.length;
      if (size > limit) throw new TooLarge();
      parts.push(part);
    });
    for (let start = 0; start < packed.length; start += SLICE) {
      stream.push(packed.subarray(start, start + SLICE), start + SLICE >= packed.length);
    }
  } catch (error) {
    return error instanceof TooLarge ? 'too large' : 'damaged';
  }
  const whole = new Uint8Array(size);
  parts.reduce((start, part) => (whole.set(part, start), start + part.length), 0);
  return whole;
}

/** The decoder sets aside whatever window a frame asks for, so there may be one modest frame. */
function checkZstdFrame(packed: Uint8Array): void {
  const number = (start: number, length: number): number =>
    packed.subarray(start, start + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const flags = number(4, 1);
  const isSingleSegment = (flags & 0x20) !== 0;
  const sizeAt = (isSingleSegment ? 5 : 6) + ([0, 1, 2, 4][flags & 3] ?? 0);
  const sizeLength = [isSingleSegment ? 1 : 0, 2, 4, 8][flags >> 6] ?? 0;
  const window = isSingleSegment ? number(sizeAt, sizeLength) : 2 ** (10 + (number(5, 1) >> 3));
  if (number(0, 4) !== 0xfd2fb528) throw new Error('not zstd');
  if (window > LARGEST_ZSTD_WINDOW) throw new TooLarge();
  let end = sizeAt + sizeLength;
  for (let isLast = false; !isLast;) {
    const header = number(end, 3);
    isLast = (header & 1) === 1;
    if (header >> 3 === 0 && !isLast) throw new Error('an empty block');
    end += 3 + (((header >> 1) & 3) === 1 ? 1 : header >> 3);
  }
  if (end + (flags & 4) !== packed.length) throw new Error('not one whole frame');
}
