// As text, so that neither the bundler nor the type checker has to walk 4,000 icons.
import iconSetText from '@iconify-json/game-icons/icons.json?raw';

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases: Record<string, { parent: string }>;
}

const FALLBACK = 'uncertainty';
const { icons, aliases } = JSON.parse(iconSetText) as IconSet;
const bodies = new Map(Object.entries(icons).map(([name, { body }]) => [name, body]));
for (const [alias, { parent }] of Object.entries(aliases))
  bodies.set(alias, bodies.get(parent) ?? '');

/** SVG shapes in `currentColor`: one of the game's own symbols, or one of the bundled set. */
export function iconShapes(name: string, symbols: Record<string, string>): string {
  const own = Object.hasOwn(symbols, name) ? symbols[name] : undefined;
  return own ?? bodies.get(name) ?? bodies.get(FALLBACK) ?? '';
}
