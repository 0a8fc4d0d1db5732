// Imports only types of ours, so that Node can also run it from the source.
import { workerData } from 'node:worker_threads';
import type Vips from 'wasm-vips';
import type { PictureReply, PictureTask } from '#electron/print/plain-pictures';
import type { WaitedTask } from '#electron/threads/wait-for';

const MOST_PIXELS = 16_384 ** 2;
/** Above this an opaque WebP is taken for a photograph or a painted map, and becomes a JPEG. */
const MOST_LOSSLESS_PIXELS = 2_000_000;
const JPEG_QUALITY = 92;
/** A cut-out is sent to phones. */
const CUTOUT_SIDE = 2048;

type Outlines = NonNullable<PictureTask['outlines']>;

/** A byte for each pixel: 255 inside any of the outlines, and 0 outside. */
function maskOf(outlines: Outlines, width: number, height: number): Uint8Array {
  const mask = new Uint8Array(width * height);
  for (const corners of outlines) {
    for (let row = 0; row < height; row++) {
      const y = ((row + 0.5) * 100) / height;
      const crossings = corners.flatMap(([x1, y1], index) => {
        const [x2, y2] = corners.at(index - 1)!;
        const x = x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
        return y1 < y === y2 < y ? [] : row * width + Math.round((x * width) / 100);
      });
      crossings.sort((a, b) => a - b);
      for (let at = 0; at < crossings.length; at += 2)
        mask.fill(255, crossings[at], crossings[at + 1]);
    }
  }
  return mask;
}

function decode(vips: typeof Vips, { bytes, outlines }: PictureTask): PictureReply[number] {
  const images: Vips.Image[] = [];
  const held = (image: Vips.Image): Vips.Image => (images.push(image), image);
  const open = (access: 'sequential' | 'random'): Vips.Image =>
    held(vips.Image.newFromBuffer(bytes, '', { access, fail_on: 'error' }));
  try {
    const image = open('sequential');
    const pixels = image.width * image.height;
    if (pixels > MOST_PIXELS) return 'damaged';
    if (outlines) {
      const small = held(vips.Image.thumbnailBuffer(bytes, CUTOUT_SIDE, { size: 'down' }));
      const { width, height } = small;
      const mask = maskOf(outlines, width, height);
      const inside = held(vips.Image.newFromMemory(mask, width, height, 1, vips.BandFormat.uchar));
      return held(inside.ifthenelse(small, 0)).jpegsaveBuffer({ Q: JPEG_QUALITY, keep: 'none' });
    }
    const loader = image.getString('vips-loader');
    const isTurned = image.getTypeof('orientation') !== 0 && image.getInt('orientation') > 1;
    const hasProfile = image.getTypeof('icc-profile-data') !== 0 || image.interpretation === 'cmyk';
    if (!isTurned && !hasProfile && !loader.startsWith('webp')) {
      // Reading every pixel is what finds a file that is cut short.
      image.avg();
      return 'plain';
    }
    const upright = isTurned ? held(open('random').autorot()) : image;
    const srgb = hasProfile
      ? held(upright.iccTransform('srgb', { embedded: true, depth: 8 }))
      : upright;
    const isPhoto =
      loader.startsWith('jpeg') ||
      (loader.startsWith('webp') && !srgb.hasAlpha() && pixels > MOST_LOSSLESS_PIXELS);
    return isPhoto
      ? srgb.jpegsaveBuffer({ Q: JPEG_QUALITY, keep: 'none' })
      : srgb.pngsaveBuffer({ keep: 'none' });
  } catch {
    return 'damaged';
  } finally {
    for (const image of images) image.delete();
  }
}

const { input: pictures, port, done } = workerData as WaitedTask<PictureTask[]>;
try {
  const { default: load } = await import('wasm-vips');
  const vips = await load({
    dynamicLibraries: [],
    // Keeps the library's own warnings off standard error.
    preRun: ({ ENV }) => void (ENV.VIPS_WARNING = '0'),
  });
  vips.Cache.max(0);
  port.postMessage({ result: pictures.map((task) => decode(vips, task)) satisfies PictureReply });
} catch (error) {
  port.postMessage({ failure: String(error) });
} finally {
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
}
