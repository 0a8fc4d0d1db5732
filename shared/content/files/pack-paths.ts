/** A `part` is a Tiled tileset or template, which only a map can use. */
export type MapFormat = 'tiled' | 'uvtt' | 'part';

const FORMATS_BY_NAME: [RegExp, MapFormat][] = [
  [/\.tm[xj]$/i, 'tiled'],
  [/\.(?:tsx|tsj|tx|tj)$/i, 'part'],
  [/\.(?:dd2vtt|df2vtt|uvtt)$/i, 'uvtt'],
];

export function formatByName(name: string): MapFormat | undefined {
  return FORMATS_BY_NAME.find(([ending]) => ending.test(name))?.[1];
}

const PACK_FILE = /\.(?:ya?ml|json|png|jpe?g|webp|[ot]tf)$/i;
const HIDDEN = /(?:^|\/)(?:\.[^./]|__MACOSX\/|node_modules\/)/;

/** Whether a path inside a zip or an imported folder can be part of the pack. */
export function belongsInPack(path: string): boolean {
  return (PACK_FILE.test(path) || formatByName(path) !== undefined) && !HIDDEN.test(path);
}
