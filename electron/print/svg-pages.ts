import { pictureTypeOf } from '#shared/content';
import type { Size } from '#shared/tabletop/grid';

const PAGE_START = /^(?= {4}<path class="typst-shape")/m;
const PAGE_SIZE = /d="M 0 0v ([\d.]+) h ([\d.]+)/;
const DEFINITION = /^ {8}<(\w+) id="([^"]+)"[^]*?^ {8}<\/\1>/gm;

/**
 * Typst gives all pages as one SVG: a white sheet and a group for each, then what they share.
 * This makes each a document of its own.
 */
export function splitPages(svg: string): string[] {
  const shared = svg.search(/^ {4}<defs |^<\/svg>/m);
  const definitions = new Map(
    [...svg.slice(shared).matchAll(DEFINITION)].map(([all, , id]) => [id, all]),
  );
  return svg
    .slice(0, shared)
    .split(PAGE_START)
    .slice(1)
    .map((page) => {
      const [, height = 0, width = 0] = (PAGE_SIZE.exec(page) ?? []).map(Number);
      const used = new Set(
        [...page.matchAll(/#([a-z][0-9A-F]{20,})/g)].map(([, id]) => definitions.get(id) ?? ''),
      );
      const frame = `viewBox="0 0 ${width} ${height}" width="${width}" height="${height}"`;
      const spaces =
        'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
      return `<svg ${spaces} ${frame}><defs>${[...used].join('')}</defs>${page.replace(/^ {4}<g transform="[^"]*"/m, '<g')}</svg>`;
    });
}

/**
 * Typst repeats a picture's bytes wherever it is shown, which for a deck's frame makes more text
 * than a string can hold. So pages are laid out with this, and `withPictures` then replaces it.
 */
export function standIn(hash: string, { width, height }: Size): Buffer {
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" id="p${hash}" width="${width}" height="${height}"/>`,
  );
}

const SMALL_IMAGE = /<image ([^>]*?)xlink:href="data:image\/svg\+xml;base64,([^"]{1,300})"/g;

/** The page with each of its pictures in it once. */
export function withPictures(page: string, pictures: ReadonlyMap<string, Uint8Array>): string {
  const used = new Map<string, Uint8Array>();
  const placed = page.replace(SMALL_IMAGE, (image, place: string, base64: string) => {
    const [, hash = ''] = /id="p(\w+)"/.exec(atob(base64)) ?? [];
    const bytes = pictures.get(hash);
    if (!bytes) return image;
    used.set(hash, bytes);
    return `<use ${place}xlink:href="#p${hash}"`;
  });
  const definitions = [...used].map(([hash, bytes]) => {
    const data = `data:image/${pictureTypeOf(bytes)};base64,${Buffer.from(bytes).toString('base64')}`;
    const stretched = 'preserveAspectRatio="none"';
    const image = `<image width="1" height="1" ${stretched} xlink:href="${data}"/>`;
    // A symbol clips unless told not to, and resvg cuts off a large picture inside two clips.
    return `<symbol id="p${hash}" viewBox="0 0 1 1" overflow="visible" ${stretched}>${image}</symbol>`;
  });
  return placed.replace('<defs>', () => `<defs>${definitions.join('')}`);
}
