import { calibrationSections } from './calibration';
import type { Component, Section } from './model';
import type { PrintOptions, PrintRequest } from './request';

/** In pixels, by hash. */
export type PictureSizes = Record<string, { width: number; height: number }>;

/** One thing that a game can print, such as its rulebook or a deck. */
export interface ComponentSpec<Selection = unknown> {
  id: string;
  name: string;
  note: string;
  /** It is offered when a single item of one of these kinds is printed. */
  kinds: string[];
  sections(selection: Selection, options: PrintOptions): Section[];
}

/** How a game is printed. */
export interface PrintSpec<Selection = unknown> {
  title: string;
  /** The game's own icons, as SVG shapes in a square of `ICON_BOX`. */
  symbols?: Record<string, string>;
  /** Picks the content to print: all of it, or `only` one item and what that needs. */
  select(content: unknown, only: PrintRequest['only'], pictures: PictureSizes): Selection;
  components: ComponentSpec<Selection>[];
}

const CALIBRATION: ComponentSpec = {
  id: 'calibration',
  name: 'Calibration sheet',
  note: 'Rulers, and a target for aligning backs',
  kinds: [],
  sections: (_selection, options) => calibrationSections(options),
};

/** All of a game's components, or those that can print one item of this kind. */
export function componentsOf(spec: PrintSpec, kind?: string): ComponentSpec[] {
  const all = [...spec.components, CALIBRATION];
  return kind === undefined ? all : all.filter(({ kinds }) => kinds.includes(kind));
}

/** The requested components, without those that turn out empty. */
export function buildComponents(
  spec: PrintSpec,
  { only, components, options }: PrintRequest,
  content: unknown,
  pictures: PictureSizes,
): Component[] {
  const selection = spec.select(content, only, pictures);
  return componentsOf(spec, only?.kind)
    .filter(({ id }) => components?.includes(id) ?? true)
    .map(({ id, name, sections }) => ({ id, name, sections: sections(selection, options) }))
    .filter(({ sections }) => sections.length > 0);
}
