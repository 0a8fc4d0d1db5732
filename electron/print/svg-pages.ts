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
