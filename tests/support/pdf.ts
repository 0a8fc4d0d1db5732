import { execFileSync, spawnSync } from 'node:child_process';

function poppler(tool: string, ...args: string[]): Buffer {
  return execFileSync(tool, args, { maxBuffer: 2 ** 29, stdio: ['ignore', 'pipe', 'ignore'] });
}

const only = (page: number) => ['-f', `${page}`, '-l', `${page}`];

/** A PDF as another program reads it. Lengths are points from the top left; pages count from 1. */
export class Pdf {
  constructor(readonly path: string) {}

  pageSizes() {
    const info = poppler('pdfinfo', '-f', '1', '-l', '9999', this.path).toString();
    return [...info.matchAll(/size: +([\d.]+) x ([\d.]+)/g)].map(([, width, height]) => [
      +width,
      +height,
    ]);
  }

  /** For each page its MediaBox, TrimBox and the others, from the bottom left. */
  boxes() {
    const info = poppler('pdfinfo', '-box', '-f', '1', '-l', '9999', this.path).toString();
    const pages = Map.groupBy(info.matchAll(/^Page +(\d+) (\w+Box): +(.+)$/gm), ([, page]) => page);
    return [...pages.values()].map((rows) =>
      Object.fromEntries(rows.map(([, , name, sides]) => [name, sides.split(/ +/).map(Number)])),
    );
  }

  /** What a reader says of a file that it has to repair. */
  complaints() {
    return spawnSync('pdftotext', [this.path, '-'], { encoding: 'utf8' }).stderr;
  }

  /** With each run of white space as one space. */
  text(page?: number) {
    const text = poppler('pdftotext', '-raw', ...(page ? only(page) : []), this.path, '-');
    return text.toString().replaceAll('\u200b', '').replace(/\s+/g, ' ');
  }

  words(page: number) {
    const boxes = poppler('pdftotext', '-bbox', ...only(page), this.path, '-').toString();
    const word = /xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g;
    return [...boxes.matchAll(word)].map(([, left, top, right, bottom, text]) => {
      return { text, x: +left, y: +top, width: right - left, height: bottom - top };
    });
  }

  fonts() {
    const rows = poppler('pdffonts', this.path).toString().trim().split('\n').slice(2);
    return rows.map((row) => ({
      name: row.split(' ')[0],
      embedded: row.split(/ +/).at(-5) === 'yes',
    }));
  }

  bookmarks() {
    const xml = poppler('pdftohtml', '-xml', '-stdout', '-i', ...only(1), this.path).toString();
    return [...xml.matchAll(/<item page="\d+">(.*?)</g)].map(([, title]) => title);
  }

  imageCount() {
    return poppler('pdfimages', '-list', this.path).toString().trim().split('\n').length - 2;
  }

  /** The bounds of each line that is drawn. */
  strokes(page: number) {
    const svg = poppler(
      'pdftocairo',
      '-svg',
      '-noshrink',
      '-nocenter',
      ...only(page),
      this.path,
      '-',
    ).toString();
    const paths = svg.matchAll(
      /<path [^>]*stroke-width[^>]* d="([^"]+)"(?: transform="matrix\((.+?)\)")?/g,
    );
    return [...paths].map(([, data, matrix = '1,0,0,1,0,0']) => {
      const [a, b, c, d, e, f] = matrix.split(',').map(Number);
      const points = [...data.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)];
      const xs = points.map(([, x, y]) => a * x + c * y + e);
      const ys = points.map(([, x, y]) => b * x + d * y + f);
      const [x, y] = [Math.min(...xs), Math.min(...ys)];
      return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
    });
  }

  /** Those of this size, to a twentieth of a point. */
  outlines(page: number, width: number, height: number) {
    return this.strokes(page).filter(
      (box) => Math.abs(box.width - width) + Math.abs(box.height - height) < 0.05,
    );
  }

  /** Each page in greyscale, from 0 for black to 255. */
  greys(dpi: number, page?: number) {
    let rest = poppler('pdftoppm', '-gray', '-r', `${dpi}`, ...(page ? only(page) : []), this.path);
    const pages = [];
    while (rest.length > 0) {
      const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(
        rest.toString('latin1', 0, 30),
      );
      const end = header.length + width * height;
      pages.push({ width: +width, height: +height, pixels: rest.subarray(header.length, end) });
      rest = rest.subarray(end);
    }
    return pages;
  }
}

export function meanOf(values: Uint8Array) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
