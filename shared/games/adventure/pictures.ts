/** The pictures that ship with the adventure. The renderer draws each of them. */
export const SCENES = [
  'cabin',
  'voyage',
  'storm',
  'beach',
  'village',
  'market',
  'hut',
  'jungle',
  'camp',
  'river',
  'swamp',
  'waterfall',
  'bridge',
  'cliffs',
  'cave',
  'grave',
  'ruins',
  'gate',
  'city',
  'lair',
  'dawn',
] as const;

export const HERO_FIGURES = ['barbarian', 'monk', 'rogue', 'wizard'] as const;

/** Who can stand in a scene, to talk or to fight. */
export const FIGURES = [
  'one_eyed_man',
  'mother',
  'pirate',
  'boy',
  'cannibal',
  'crocodile',
  'ape',
  'hydra',
] as const;

export type SceneId = (typeof SCENES)[number];
export type FigureId = (typeof HERO_FIGURES)[number] | (typeof FIGURES)[number];
