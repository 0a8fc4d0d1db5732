/** The pictures that ship with the adventure. The renderer draws each of them. */
export const SCENES = [
  'cabin',
  'voyage',
  'storm',
  'beach',
  'wreck',
  'creek',
  'village',
  'well',
  'market',
  'house',
  'hut',
  'jungle',
  'fork',
  'camp',
  'river',
  'swamp',
  'hulk',
  'waterfall',
  'bridge',
  'cliffs',
  'cave',
  'dark',
  'cairns',
  'grave',
  'ruins',
  'gate',
  'city',
  'kitchen',
  'treasury',
  'library',
  'orchard',
  'lair',
  'dawn',
] as const;

export const HERO_FIGURES = ['barbarian', 'monk', 'rogue', 'wizard'] as const;

/** The figures that can appear in a scene. */
export const FIGURES = [
  'one_eyed_man',
  'mother',
  'pirate',
  'boy',
  'castaway',
  'cannibal',
  'crocodile',
  'pale_crocodile',
  'ape',
  'grey_ape',
  'hydra',
] as const;

export type SceneId = (typeof SCENES)[number];
export type FigureId = (typeof HERO_FIGURES)[number] | (typeof FIGURES)[number];
