import { ICON_SET } from '#shared/print/icon-set';

const FALLBACK = 'uncertainty';

/** SVG shapes in `currentColor`: one of the game's own symbols, or one of the bundled set. */
export function iconShapes(name: string, symbols: Record<string, string>): string {
  const own = Object.hasOwn(symbols, name) ? symbols[name] : undefined;
  return own ?? ICON_SET.get(name) ?? ICON_SET.get(FALLBACK) ?? '';
}
