import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// axe cannot judge text that lies on the grain of the page, so the colours are held to it here.

const CSS = readFileSync('renderer/ui/tokens.css', 'utf8');
const GROUNDS = ['bg', 'bg-glow', 'surface', 'surface-raised', 'surface-sunken'];
const INKS = 'text text-muted text-faint accent hero monster danger warning success'.split(' ');

function luminance(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((pair) => {
    const level = parseInt(pair, 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(['dark', 'light'])(
  'in the %s theme, text has a contrast of 4.5 on every ground, and the focus ring 3',
  (theme) => {
    const block = CSS.split(`[data-theme='${theme}']`)[1];
    const levelOf = (token) =>
      luminance(new RegExp(`--${token}: #(\\w{6});`).exec(block)[1]) + 0.05;
    const tooFaint = (inks, least) =>
      inks.flatMap((ink) =>
        GROUNDS.flatMap((ground) => {
          const ratio = Math.max(levelOf(ink) / levelOf(ground), levelOf(ground) / levelOf(ink));
          return ratio >= least ? [] : `${ink} on ${ground}: ${ratio.toFixed(2)}`;
        }),
      );
    expect([...tooFaint(INKS, 4.5), ...tooFaint(['focus'], 3)]).toEqual([]);
  },
);
