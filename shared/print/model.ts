// What a game hands to the typesetter. Lengths are in points, and all text stays plain text.

export const INCH = 72;
export const MILLIMETRE = INCH / 25.4;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Text in a box of a figure. It shrinks until it fits. */
export interface Label extends Box {
  text: string;
  size: number;
  align: 'left' | 'center' | 'right';
  font: 'body' | 'bold' | 'title';
  colour: string;
  /** It surely fits, so the typesetter need not measure it. */
  fits: boolean;
}

export interface Figure {
  width: number;
  height: number;
  /** SVG shapes. They hold no text: that is in `labels`. */
  art: string;
  labels: Label[];
  /** Users' pictures, by hash. They are cut to `window`; round ones lie over the shapes. */
  pictures: { picture: string; box: Box; window: Box; round: boolean }[];
}

/** `alt` stands for the icon where there are no pictures. */
export type Span = string | { strong: string } | { icon: string; alt: string };
export type Rich = string | Span[];

export type Block =
  | { type: 'heading'; text: string }
  | { type: 'paragraph'; text: string; lead?: Rich; flavour?: boolean }
  | { type: 'steps'; items: Rich[] }
  /** A width is a share of the page; 0 is as wide as the column's text. */
  | { type: 'table'; head: string[]; rows: Rich[][]; widths: number[] }
  | { type: 'stats'; items: { label: string; value: string }[] }
  /** Boxes to tick, counting down. */
  | { type: 'track'; label: string; count: number; marks: number[] }
  /** Lines to write on. */
  | { type: 'fields'; items: { label: string; value: string }[] }
  /** `plain` shows it in characters, where there are no pictures. */
  | { type: 'figure'; figure: Figure; plain?: string[] }
  | { type: 'banner'; name: string; kicker: string; icon: string; text: string; colour: string }
  | { type: 'columns'; columns: Block[][] }
  /** Kept on one page, if they fit on one. */
  | { type: 'together'; blocks: Block[] }
  | { type: 'aside'; title: string; blocks: Block[] };

export interface Face {
  name: string;
  kicker: string;
  /** Fills whatever room the text leaves. */
  icon?: string;
  /** A number in the corner, and what it is. */
  badge?: { value: string; label: string };
  blocks: Block[];
}

export interface Card {
  colour: string;
  front: Face;
  /** Without it the card has the deck's plain back. */
  back?: Face;
}

/** A card whose faces are drawn whole, each as large as `CARD`. `colour` fills the bleed. */
export interface DrawnCard {
  name: string;
  front: Figure;
  back: Figure;
  copies: number;
  colour: string;
}

/** A token or tile, and how many of it the set holds. */
export interface Piece {
  name: string;
  figure: Figure;
  copies: number;
}

export interface Chapter {
  name: string;
  icon: string;
  lead: string;
  blocks: Block[];
}

export type Section =
  | { type: 'cards'; deck: string; icon: string; cards: Card[] }
  | { type: 'drawn-cards'; deck: string; cards: DrawnCard[] }
  /** Pages to cut from. `pieces` are what is on them, for single pictures. */
  | { type: 'cutouts'; name: string; pages: Figure[]; pieces: Piece[]; twoSided?: boolean }
  | { type: 'sheet'; name: string; blocks: Block[] }
  | { type: 'book'; name: string; subtitle: string; icon: string; chapters: Chapter[] };

export interface Component {
  /** Also its file's name. */
  id: string;
  name: string;
  sections: Section[];
}
