import type { Bead } from './schema';

/** The side of the square that bead symbols are drawn in. The bead fills it. */
export const BEAD_BOX = 24;

export interface BeadLook {
  name: string;
  /** The glass, from where the light gathers to its rim. */
  light: string;
  base: string;
  dark: string;
  /** Each colour has a shape too, so that colour is never the only sign. */
  symbolName: string;
  /** An SVG path in relative steps, so that print can repeat it from any point. */
  symbol: string;
  ink: string;
}

export const BEAD_LOOKS: Record<Bead, BeadLook> = {
  red: {
    name: 'Red',
    light: '#ff9672',
    base: '#d8382f',
    dark: '#650f14',
    symbolName: 'triangle',
    symbol: 'm12 6.4 5.4 9.6h-10.8z',
    ink: '#fff3e8',
  },
  blue: {
    name: 'Blue',
    light: '#86d2ff',
    base: '#2f74dc',
    dark: '#10265f',
    symbolName: 'shield',
    symbol: 'm7.6 7.8h8.8v4.6c0 2.7-2 4.4-4.4 5.4-2.4-1-4.4-2.7-4.4-5.4Z',
    ink: '#f0f8ff',
  },
  green: {
    name: 'Green',
    light: '#9cf0a0',
    base: '#2a9d55',
    dark: '#0b4128',
    symbolName: 'leaf',
    symbol: 'm7.2 16.8c-.6-6.2 3.4-10.2 9.6-9.6c.6 6.2-3.4 10.2-9.6 9.6Z',
    ink: '#f2fff0',
  },
  white: {
    name: 'White',
    light: '#ffffff',
    base: '#e6e2d6',
    dark: '#868279',
    symbolName: 'star',
    symbol: 'm12 5.6l1.8 4.6 4.6 1.8-4.6 1.8-1.8 4.6-1.8-4.6-4.6-1.8 4.6-1.8Z',
    ink: '#4d4536',
  },
};
