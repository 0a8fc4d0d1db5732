// As text, so that neither the bundler nor the type checker has to walk 4,000 icons.
import iconSetText from '@iconify-json/game-icons/icons.json?raw';

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases: Record<string, { parent: string }>;
}

const { icons, aliases } = JSON.parse(iconSetText) as IconSet;

/** The SVG shapes of every bundled icon, by name. It weighs 6 MB: import it only where it is needed. */
export const ICON_SET: ReadonlyMap<string, string> = new Map([
  ...Object.entries(icons).map(([name, { body }]) => [name, body] as const),
  ...Object.entries(aliases).map(
    ([name, { parent }]) => [name, icons[parent]?.body ?? ''] as const,
  ),
]);
