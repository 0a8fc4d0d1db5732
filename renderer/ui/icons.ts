// As text, so that neither the bundler nor the type checker has to walk 4,000 icons.
import iconSetText from '@iconify-json/game-icons/icons.json?raw';

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases: Record<string, { parent: string }>;
}

/** The side of the square that every icon is drawn in. */
export const ICON_BOX = 512;
const FALLBACK = 'uncertainty';

let bodies: Map<string, string> | undefined;

function iconBodies(): Map<string, string> {
  if (bodies) return bodies;
  const set = JSON.parse(iconSetText) as IconSet;
  bodies = new Map(Object.entries(set.icons).map(([name, icon]) => [name, icon.body]));
  for (const [alias, { parent }] of Object.entries(set.aliases)) {
    bodies.set(alias, bodies.get(parent) ?? '');
  }
  return bodies;
}

export function hasIcon(name: string): boolean {
  return iconBodies().has(name);
}

export function iconNames(): string[] {
  return [...iconBodies().keys()];
}

/** SVG path data of a game-icons picture, or of `fallback` if the name is missing or unknown. */
export function iconPaths(name: string | null | undefined, fallback = FALLBACK): string[] {
  const all = iconBodies();
  const body = all.get(name ?? '') ?? all.get(fallback) ?? all.get(FALLBACK) ?? '';
  return [...body.matchAll(/ d="([^"]+)"/g)].flatMap((match) => match[1] ?? []);
}
