import type { Section } from './model';
import type { Order, PrintOptions } from './order';

/** In pixels, by hash. */
export type PictureSizes = Record<string, { width: number; height: number }>;

export interface ComponentPlan<Subject> {
  id: string;
  name: string;
  note: string;
  /** The kinds of item that it can print alone. */
  kinds: string[];
  sections(subject: Subject, options: PrintOptions): Section[];
}

/** A game's printed form. */
export interface PrintSpec<Subject = unknown> {
  game: string;
  title: string;
  /** Icons of its own, as SVG shapes in the icons' box. */
  symbols: Record<string, string>;
  /** What its components are made from. */
  subjectOf(content: unknown, only: Order['only'], pictures: PictureSizes): Subject;
  components: ComponentPlan<Subject>[];
}
