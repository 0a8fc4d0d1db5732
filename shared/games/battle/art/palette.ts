import type { MapTheme } from '../schema';

export interface Palette {
  surface: 'paved' | 'turf' | 'snow';
  floor: string;
  grout: string;
  /** Moss, flowers, embers: what is sprinkled over the floor. */
  accent: string;
  rock: string;
  wall: string;
  water: string;
  /** The deepest and the brightest colour of harmful ground. */
  hazard: readonly [string, string];
  abyss: string;
  /** Pits open onto clouds. */
  aloft?: boolean;
  rim: string;
}

const LAVA = ['#c22e0c', '#ffc53d'] as const;

export const PALETTES: Record<MapTheme, Palette> = {
  stone: {
    surface: 'paved',
    floor: '#a39680',
    grout: '#655a4b',
    accent: '#6f8549',
    rock: '#8b8479',
    wall: '#676a70',
    water: '#27658a',
    hazard: LAVA,
    abyss: '#0b0908',
    rim: '#46362a',
  },
  forest: {
    surface: 'turf',
    floor: '#6f9150',
    grout: '#4f6e3a',
    accent: '#f3e6a8',
    rock: '#8d8b7c',
    wall: '#737a6c',
    water: '#26708c',
    hazard: LAVA,
    abyss: '#0b0c07',
    rim: '#44321f',
  },
  ice: {
    surface: 'snow',
    floor: '#d3d7dc',
    grout: '#9ca6b3',
    accent: '#ffffff',
    rock: '#7e8c9d',
    wall: '#5d7c9c',
    water: '#17466f',
    hazard: ['#4b2fa8', '#c9b8ff'],
    abyss: '#06101f',
    rim: '#31445a',
  },
  ember: {
    surface: 'paved',
    floor: '#62524f',
    grout: '#2e2322',
    accent: '#ff8a3c',
    rock: '#7a6a66',
    wall: '#3a3238',
    water: '#1f3f52',
    hazard: LAVA,
    abyss: '#140403',
    rim: '#2c1c19',
  },
  swamp: {
    surface: 'turf',
    floor: '#73794b',
    grout: '#50552f',
    accent: '#c9cf8a',
    rock: '#7c7764',
    wall: '#58604f',
    water: '#1f4f50',
    hazard: ['#4f8f0e', '#e2ff5c'],
    abyss: '#070a06',
    rim: '#33301e',
  },
  crypt: {
    surface: 'paved',
    floor: '#6e6a7e',
    grout: '#393546',
    accent: '#d9d2bd',
    rock: '#8b8796',
    wall: '#423e55',
    water: '#1f4460',
    hazard: ['#13795b', '#a6ffd0'],
    abyss: '#07050c',
    rim: '#26212f',
  },
  sky: {
    surface: 'paved',
    floor: '#cfc7b6',
    grout: '#968b76',
    accent: '#c79a3a',
    rock: '#a39d93',
    wall: '#858ba3',
    water: '#2f7fb3',
    hazard: ['#5536c9', '#ffe96b'],
    abyss: '#7fa9dc',
    aloft: true,
    rim: '#5c5340',
  },
};
