// The page model that games print with. Lengths are in points, and text is never read as markup.

import type { CardStyle } from './style';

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
  /** The text is known to fit, so the typesetter does not measure it. */
  fits: boolean;
}

export interface Figure {
  width: number;
  height: number;
  /** SVG shapes. They hold no text: that is in `labels`. */
  art: string;
  labels: Label[];
  /** Users' pictures, by hash. Clipped to `window`. Round ones are drawn over the shapes. */
  pictures: { picture: string; box: Box; window: Box; round: boolean }[];
  /** On a page to cut from, the room that is still free. */
  spare?: Box[];
}

/** `alt` replaces the icon in Markdown. */
export type Span = string | { strong: string } | { icon: string; alt: string };
export type Rich = string | Span[];

export type Block =
  | { type: 'heading'; text: string }
  | { type: 'paragraph'; text: string; lead?: Rich; flavour?: boolean; isDetail?: boolean }
  | { type: 'steps'; items: Rich[] }
  /** A width is a share of the page; 0 is as wide as the column's text. */
  | { type: 'table'; head: string[]; rows: Rich[][]; widths: number[] }
  | { type: 'stats'; items: { label: string; value: string }[] }
  /** Boxes to tick, counting down. */
  | { type: 'track'; label: string; count: number; marks: number[] }
  /** Lines to write on. */
  | { type: 'fields'; items: { label: string; value: string }[] }
  /** `plain` replaces the figure in Markdown. */
  | { type: 'figure'; figure: Figure; plain?: string[] }
  | { type: 'banner'; name: string; kicker: string; icon: string; text: string; colour: string }
  | { type: 'columns'; columns: Block[][] }
  /** Kept on one page, if they fit on one. */
  | { type: 'together'; blocks: Block[] }
  | { type: 'aside'; title: string; blocks: Block[] };

/** A game's own drawing of a card's side, in place of the standard frame, name and icon. */
export interface Design {
  figure: Figure;
  /** The colour of its bleed. */
  edge: string;
  /** Where the face's blocks are centred, and their largest font size. */
  box: Box;
  size: number;
}

/** One side of a card. Its blocks shrink to fit, then continue on further cards. */
export interface Face {
  name: string;
  /** The small line under the name. */
  kicker: string;
  /** Fills whatever room the text leaves. */
  icon?: string;
  /** Drawn in place of the icon. All but its subject may be cut off. */
  scene?: { figure: Figure; subject: Box };
  /** A number in the corner, and what it is. */
  badge?: { value: string; label: string };
  blocks: Block[];
  design?: Design;
}

export interface Card {
  /** The accent, unless its style has one. */
  colour: string;
  front: Face;
  /** Defaults to the deck's plain back. */
  back?: Face;
  /** Defaults to 1. */
  copies?: number;
  style?: CardStyle;
  /** Replaces the style's focal point. */
  focus?: [number, number];
  /** What its plain back shows, if that is not its section's name and icon in the card's colour. */
  deck?: { name: string; icon: string; colour?: string };
}

export interface Deck {
  type: 'cards';
  deck: string;
  icon: string;
  cards: Card[];
}

/** A token or tile, and how many of it the set holds. */
export interface Piece {
  name: string;
  figure: Figure;
  copies: number;
  round?: boolean;
}

/** A map or the like in one piece, for a virtual table. */
export interface Board {
  name: string;
  figure: Figure;
  /** The points that pieces snap to. */
  places: [x: number, y: number][];
  /** The side of a tile, if it has a grid. */
  cell?: number;
}

export interface Chapter {
  name: string;
  icon: string;
  lead: string;
  blocks: Block[];
}

/** Pages to cut from. */
export interface Cutouts {
  type: 'cutouts';
  name: string;
  pages: Figure[];
  /** Their contents, for export as single pictures. */
  pieces: Piece[];
  twoSided?: boolean;
  /** Set if the pages are only rows of the pieces, which may be laid out anew. */
  rows?: { note: string; gap: number };
  /** What the pages make when they are joined. */
  board?(): Board;
}

export type Section =
  | Deck
  | Cutouts
  /** A compact sheet is set small, in two columns. */
  | { type: 'sheet'; name: string; blocks: Block[]; compact?: boolean }
  | { type: 'book'; name: string; subtitle: string; icon: string; chapters: Chapter[] };

export interface Component {
  /** Also its file's name. */
  id: string;
  name: string;
  sections: Section[];
  /** On paper, its decks share pages and its pieces fill what room is left. */
  packed?: boolean;
}
