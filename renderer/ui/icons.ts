import { createSubscriber } from 'svelte/reactivity';

type Icons = ReadonlyMap<string, string>;

/** The side of the square that every icon is drawn in. */
export const ICON_BOX = 512;
const FALLBACK = 'uncertainty';

/** The icons that our own screens and content name, which the build picks out of the set. */
const named: Icons = new Map(JSON.parse(import.meta.env.NAMED_ICONS ?? '[]'));
let whole: Icons | undefined;

const waitForWhole = createSubscriber((update) => {
  void import('#shared/print/icon-set').then(({ ICON_SET }) => {
    whole = ICON_SET;
    update();
  });
});

/** Loads the whole set on first use. An effect that called this runs again once it has loaded. */
function wholeSet(): Icons | undefined {
  if (!whole) waitForWhole();
  return whole;
}

export function iconNames(): string[] {
  return [...(wholeSet() ?? named).keys()];
}

/** SVG path data of a picture in `icons`, or of `fallback` if the name is missing or unknown. */
export function pathsIn(icons: Icons, name: string, fallback = FALLBACK): string[] {
  const body = icons.get(name) ?? icons.get(fallback) ?? icons.get(FALLBACK) ?? '';
  return [...body.matchAll(/ d="([^"]+)"/g)].flatMap((match) => match[1] ?? []);
}

/** For markup. A canvas cannot wait for an icon, so it calls `pathsIn` with the whole set. */
export function iconPaths(name: string | null | undefined, fallback = FALLBACK): string[] {
  const icons = named.has(name || fallback) ? named : wholeSet();
  return icons ? pathsIn(icons, name || fallback, fallback) : [];
}
