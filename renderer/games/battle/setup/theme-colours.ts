import type { MapTheme } from '#shared/games/battle/schema';

/** The enamel behind a boss, after the place where it is met. */
export const THEME_COLOURS: Record<MapTheme, string> = {
  stone: '#8d7250',
  forest: '#3c7d46',
  ice: '#3f8fba',
  ember: '#c2451f',
  swamp: '#6f7c2c',
  crypt: '#6e4c9c',
  sky: '#5873c4',
};
