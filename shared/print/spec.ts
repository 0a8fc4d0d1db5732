import { listed } from '#shared/kernel';
import { calibrationSections } from './calibration';
import { changesBetween } from './changes';
import { planKit, type Kit, type KitChoices, type KitPlan } from './kit';
import type { Component, Section } from './model';
import type { PrintOptions, PrintRequest } from './request';
import type { CardItem } from './style';
import { thingsOf, type Table } from './table';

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
  /** Picks the content to print: all of it, or `only` some items and what they need. */
  select(content: unknown, only: PrintRequest['only'], pictures: PictureSizes): Selection;
  components: ComponentSpec<Selection>[];
  kit?: {
    /** The kind of item that a kit is made for. */
    kind: string;
    choices(content: unknown): KitChoices;
    build(content: unknown, plan: KitPlan, options: PrintOptions, pictures: PictureSizes): Kit;
  };
}

const SAMPLE_CARDS = 18;

const CALIBRATION: ComponentSpec = {
  id: 'calibration',
  name: 'Calibration sheet',
  note: 'Rulers, and a target for aligning backs',
  kinds: [],
  sections: (_selection, options) => calibrationSections(options),
};

/** All of a game's components, or those that can print one of these items. */
export function componentsOf(spec: PrintSpec, only?: PrintRequest['only']): ComponentSpec[] {
  const all = [...spec.components, CALIBRATION];
  return all.filter(({ kinds }) => only?.some(({ kind }) => kinds.includes(kind)) ?? true);
}

/** Without a kit in the request, that of the game's first scenario. */
function buildKit(
  spec: PrintSpec,
  { kit, options }: PrintRequest,
  content: unknown,
  pictures: PictureSizes,
): Kit {
  if (!spec.kit) throw new Error(`${spec.title} has no kit.`);
  const plan = planKit(spec.kit.choices(content), kit);
  if ('reason' in plan) throw new Error(plan.reason);
  return spec.kit.build(content, plan, options, pictures);
}

/** The kit or the requested components, without those that turn out empty. */
export function buildComponents(
  spec: PrintSpec,
  order: PrintRequest,
  content: unknown,
  pictures: PictureSizes,
): Component[] {
  const { only, components, options } = order;
  if (order.kit) {
    const { name, sections } = buildKit(spec, order, content, pictures);
    return [{ id: 'kit', name, sections, packed: true }];
  }
  const style = only?.findLast(({ kind }) => kind === 'styles');
  if (style) return buildInStyle(spec, order, content, pictures, style.id);
  const selection = spec.select(content, only, pictures);
  const related = componentsOf(spec, only);
  const wanted = components
    ? componentsOf(spec).filter(({ id }) => components.includes(id))
    : related;
  return wanted.flatMap((component) => {
    const { id, name } = component;
    const sections = component.sections(selection, options);
    if (sections.length === 0 && !related.includes(component)) {
      const items = listed((only ?? []).map((item) => `${item.kind}/${item.id}`));
      throw new Error(`The component ${id} holds nothing of ${items}.`);
    }
    if (sections.length === 0) return [];
    return [{ id, name, sections: order.sample ? sections.map(sampleOf) : sections }];
  });
}

function sampleOf(section: Section): Section {
  if (section.type !== 'cards') return section;
  const cards = section.cards.slice(0, SAMPLE_CARDS).map((card) => ({ ...card, copies: 1 }));
  return { ...section, cards };
}

/** To print a style is to print the decks in it, even the cards that have a style of their own. */
function buildInStyle(
  spec: PrintSpec,
  order: PrintRequest,
  content: unknown,
  pictures: PictureSizes,
  style: string,
): Component[] {
  const others = order.only?.filter(({ kind }) => kind !== 'styles') ?? [];
  const decks = componentsOf(spec, order.only).map(({ id }) => id);
  const changes =
    others.length > 0
      ? { only: others }
      : { only: undefined, components: order.components ?? decks };
  const lists = Object.entries(content as object).map(([kind, list]: [string, unknown]) => [
    kind,
    Array.isArray(list) ? list.map(({ card_style: _own, ...item }: CardItem) => item) : list,
  ]);
  const options = { ...order.options, style };
  return buildComponents(
    spec,
    { ...order, ...changes, options },
    Object.fromEntries(lists),
    pictures,
  );
}

/** What must be printed by someone who has printed the same request from the `earlier` content. */
export function buildChanges(
  spec: PrintSpec,
  order: PrintRequest,
  { content, earlier }: { content: unknown; earlier: unknown },
  pictures: PictureSizes,
): Component[] {
  const sectionsOf = (from: unknown): Section[] =>
    buildComponents(spec, order, from, pictures).flatMap(({ sections }) => sections);
  const now = sectionsOf(content);
  let before: Section[] = [];
  try {
    before = sectionsOf(earlier);
  } catch {
    // The version lacks what is asked for, so all of it is new.
  }
  const sections = changesBetween(before, now, order.options);
  if (sections.length === 0) throw new Error(`Nothing here has changed since “${order.since}”.`);
  return [{ id: 'changes', name: `Changes since ${order.since}`, sections, packed: true }];
}

/**
 * The request as a virtual table, with the components that lie on it. The whole game is its first
 * scenario, with all decks behind.
 */
export function buildTable(
  spec: PrintSpec,
  request: PrintRequest,
  content: unknown,
  pictures: PictureSizes,
): { name: string; table: Table; components: Component[] } {
  const order = {
    ...request,
    options: { ...request.options, inkSaving: false, paper: 'a4' as const },
  };
  const components = order.kit ? [] : buildComponents(spec, order, content, pictures);
  const sections = components.flatMap((one) => one.sections);
  if (!order.kit && (order.only ?? order.components ?? !spec.kit))
    return { name: spec.title, table: { seats: 4, rows: [thingsOf(sections)] }, components };
  const kit = buildKit(spec, order, content, pictures);
  const { seats, rows } = kit.table();
  const decks = sections.filter((one) => one.type === 'cards');
  return {
    name: order.kit ? kit.name : spec.title,
    table: { seats, rows: [decks, ...rows] },
    components: [{ id: 'kit', name: kit.name, sections: [...kit.sections, ...decks] }],
  };
}
