// Imports only types of ours, so that Node can also run it from the source.
import { workerData } from 'node:worker_threads';
import type Vips from 'wasm-vips';
import type { PictureReply } from '#electron/print/plain-pictures';
import type { WaitedTask } from '#electron/threads/wait-for';

const MOST_PIXELS = 16_384 ** 2;
/** Above this an opaque WebP is taken for a photograph or a painted map, and becomes a JPEG. */
const MOST_LOSSLESS_PIXELS = 2_000_000;
const JPEG_QUALITY = 92;

function decode(vips: typeof Vips, bytes: Uint8Array): Uint8Array | 'plain' | 'damaged' {
  const images: Vips.Image[] = [];
  const held = (image: Vips.Image): Vips.Image => (images.push(image), image);
  const open = (access: 'sequential' | 'random'): Vips.Image =>
    held(vips.Image.newFromBuffer(bytes, '', { access, fail_on: 'error' }));
  try {
    const image = open('sequential');
    const pixels = image.width * image.height;
    if (pixels > MOST_PIXELS) return 'damaged';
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

const { input: pictures, port, done } = workerData as WaitedTask<Uint8Array[]>;
try {
  const { default: load } = await import('wasm-vips');
  const vips = await load({
    dynamicLibraries: [],
    // Keeps the library's own warnings off standard error.
    preRun: ({ ENV }) => void (ENV.VIPS_WARNING = '0'),
  });
  vips.Cache.max(0);
  port.postMessage({ result: pictures.map((bytes) => decode(vips, bytes)) satisfies PictureReply });
} catch (error) {
  port.postMessage({ failure: String(error) });
} finally {
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
}
