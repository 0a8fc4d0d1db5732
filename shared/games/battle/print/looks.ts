import { BEADS, type Bead, type BeadCounts, type CostBead, type Terrain } from '..';
import { BEAD_BOX, BEAD_LOOKS } from '../bead-looks';
import { Drawing, ICON_BOX, INK, WHITE, disc, type Stamp } from '#shared/print/drawing';
import type { Span } from '#shared/print/model';

export const COLOURS = {
  boss: '#a3352a',
  minion: '#a4601c',
  hero: '#28608f',
  weapon: '#4d6275',
  item: '#7b5a94',
  action: '#2b7763',
  reference: '#8a6420',
};

export const CATEGORIES: Record<Terrain['category'], { name: string; colour: string }> = {
  movement: { name: 'Movement', colour: '#93691a' },
  sight: { name: 'Sight', colour: '#2f68a8' },
  hazard: { name: 'Hazard', colour: '#b5382b' },
  tactical: { name: 'Tactical', colour: '#2c7d45' },
};

/** Ordered from dark to light, so that beads also differ in greyscale. */
const BEAD_INKS: Record<Bead, { glass: string; symbol: string }> = {
  red: { glass: '#a81d1d', symbol: WHITE },
  blue: { glass: '#3f86e0', symbol: WHITE },
  green: { glass: '#86d992', symbol: '#0b4128' },
  white: { glass: WHITE, symbol: INK },
};

export function beadIcon(colour: Bead): string {
  return `bead-${colour}`;
}

/** The symbol is drawn this much larger than on screen, and the bead with it. */
const ZOOM = 1.3;
/** The side of the square that a bead's stamp fills. */
export const BEAD_STAMP_BOX = BEAD_BOX / ZOOM;

function stampOf(colour: Bead): Stamp {
  const { glass, symbol } = BEAD_INKS[colour];
  return [
    ...disc(11.2 / ZOOM, glass, 1),
    { path: `m-12 -12.154${BEAD_LOOKS[colour].symbol}`, style: { fill: symbol } },
  ];
}

export const BEAD_STAMPS = new Map(BEADS.map((colour) => [colour, stampOf(colour)]));

export const BEAD_SYMBOLS = Object.fromEntries(
  [...BEAD_STAMPS].map(([colour, stamp]) => {
    const bead = new Drawing(ICON_BOX, ICON_BOX);
    bead.stamp(stamp, [[ICON_BOX / 2, ICON_BOX / 2]], ICON_BOX / BEAD_STAMP_BOX);
    return [beadIcon(colour), bead.art];
  }),
);

export function beadSpans(beads: readonly CostBead[]): Span[] {
  return beads.map((colour) =>
    colour === 'any' ? ' any ' : { icon: beadIcon(colour), alt: colour },
  );
}

export function coloursIn(bag: BeadCounts): Bead[] {
  return BEADS.filter((colour) => bag[colour] > 0);
}

export function bagSpans(bag: BeadCounts): Span[] {
  return coloursIn(bag).flatMap((colour) => [
    ...beadSpans([colour]),
    { strong: `×${bag[colour]}` },
    ' ',
  ]);
}

export { columnName, tileName } from '../text/words';
