import type { Section } from './model';
import type { PrintRequest, PrintOptions } from './request';

/** In pixels, by hash. */
export type PictureSizes = Record<string, { width: number; height: number }>;

export interface ComponentSpec<Selection> {
  id: string;
  name: string;
  note: string;
  /** The kinds of item that it can print alone. */
  kinds: string[];
  sections(subject: Selection, options: PrintOptions): Section[];
}

/** A game's printed form. */
export interface PrintSpec<Selection = unknown> {
  game: string;
  title: string;
  /** Icons of its own, as SVG shapes in the icons' box. */
  symbols: Record<string, string>;
  /** What its components are made from. */
  select(content: unknown, only: PrintRequest['only'], pictures: PictureSizes): Selection;
  components: ComponentSpec<Selection>[];
}
