import { deck, point, prose } from './blocks';
import { cutoutSections } from './cutouts';
import { BRASS } from './drawing';
import type { Block, Card, Rich, Section, Span } from './model';
import type { PrintOptions } from './request';

/** A sheet with more changed lines than this is printed again. */
const MOST_CORRECTIONS = 6;

interface Page {
  name: string;
  blocks: Block[];
  compact?: boolean;
}

/** The smallest part of a sheet that can be corrected. Without `text` it is a drawing. */
interface Line {
  /** The banner or heading above it. */
  under: string;
  /** What it is about, such as a table row's first cell. */
  lead: string;
  text?: string;
  source: unknown;
}

const keyOf = (value: unknown): string => JSON.stringify(value);

function wordsIn(rich: Rich = ''): string {
  const word = (span: Span): string =>
    typeof span === 'string' ? span : 'strong' in span ? span.strong : ` ${span.alt} `;
  return [rich].flat().map(word).join('').replace(/\s+/g, ' ').trim();
}

function linesOf(blocks: Block[]): Line[] {
  const lines: Line[] = [];
  let [banner, under] = ['', ''];
  const add = (lead: string, text: string | undefined, source: unknown = text): number =>
    lines.push({ under, lead, text, source });
  const read = (block: Block): unknown => {
    switch (block.type) {
      case 'heading':
        return (under = banner ? `${banner}, ${block.text}` : block.text);
      case 'banner':
        banner = under = block.name;
        return add('Title:', `${block.kicker}. ${block.text}`, block);
      case 'paragraph':
        return add(wordsIn(block.lead), block.text);
      case 'steps':
        return block.items.map((item, at) => add(`Step ${at + 1}:`, wordsIn(item)));
      case 'table':
        return block.rows.map(([first, ...cells]) => {
          const named = cells.map((cell, at) => `${block.head[at + 1]}: ${wordsIn(cell)}`);
          return add(
            `${wordsIn(first)}.`,
            named.map((cell) => cell.replace(/\.?$/, '.')).join(' '),
          );
        });
      case 'stats':
      case 'fields':
        return block.items.map(({ label, value }) => add(`${label}:`, value));
      case 'track':
        return add(`${block.label}:`, `${block.count}`, block);
      case 'figure':
        return block.plain ? block.plain.map((text) => add('', text)) : add('', undefined, block);
      case 'columns':
        return block.columns.flat().map(read);
      case 'together':
      case 'aside':
        return block.blocks.map(read);
    }
  };
  blocks.forEach(read);
  return lines;
}

function without<Item>(items: Item[], others: Item[]): Item[] {
  const known = new Set(others.map(keyOf));
  return items.filter((item) => !known.has(keyOf(item)));
}

/** What to write on a sheet to bring it up to date. Null if it must be printed again. */
function correctionsOf(before: Page, now: Page): Block[] | null {
  const [old, lines] = [linesOf(before.blocks), linesOf(now.blocks)];
  const [added, gone] = [without(lines, old), without(old, lines)];
  const struck = gone.filter(
    ({ under, lead }) => !lead || !added.some((line) => line.under === under && line.lead === lead),
  );
  const all = [...struck, ...added];
  if (Math.max(added.length, gone.length) > MOST_CORRECTIONS) return null;
  if (all.some(({ text }) => text === undefined)) return null;
  return [...Map.groupBy(all, ({ under }) => under)].flatMap(([under, some]): Block[] => [
    ...(under && under !== now.name ? prose(`Under ${under}:`, true) : []),
    ...some.map((line) => {
      const { lead, text = '' } = line;
      if (struck.includes(line)) return point('Strike out:', `“${lead || text}”`);
      return point(lead || 'Add:', text);
    }),
  ]);
}

function pagesIn(sections: Section[]): Page[] {
  return sections.flatMap((section): Page[] => {
    if (section.type === 'sheet') return [section];
    if (section.type !== 'book') return [];
    return section.chapters.map(({ name, blocks }) => ({
      name: `${section.name}: ${name}`,
      blocks,
    }));
  });
}

/** The new and changed ones, and further copies of those that there are now more of. */
function moreOf<Item extends { copies?: number }>(items: Item[], before: Item[]): Item[] {
  const lookOf = (item: Item): string => keyOf({ ...item, copies: 0 });
  const had = new Map(before.map((item) => [lookOf(item), item.copies ?? 1]));
  return items
    .map((item) => ({ ...item, copies: (item.copies ?? 1) - (had.get(lookOf(item)) ?? 0) }))
    .filter(({ copies }) => copies > 0);
}

/**
 * What turns a printed set into a newer one. Cards, pieces and pages of a map are printed again. A
 * sheet with a few changes gets a card of corrections, which shares a page with the other cards.
 */
export function changesBetween(
  before: Section[],
  now: Section[],
  options: PrintOptions,
): Section[] {
  const oldPages = pagesIn(before);
  const [sheets, cards]: [Section[], Card[]] = [[], []];
  for (const page of without(pagesIn(now), oldPages)) {
    const old = oldPages.find(({ name }) => name === page.name);
    const blocks = old ? correctionsOf(old, page) : null;
    if (!blocks) sheets.push({ ...page, type: 'sheet' });
    else if (blocks.length > 0)
      cards.push({ colour: BRASS, front: { name: page.name, kicker: 'Corrections', blocks } });
  }
  const oldCards = before.flatMap((one) => (one.type === 'cards' ? one.cards : []));
  const oldCutouts = before.filter((one) => one.type === 'cutouts');
  const oldPieces = oldCutouts.flatMap(({ pieces }) => pieces);
  const cutOut = now.flatMap((section): Section[] => {
    if (section.type === 'cards') {
      const changed = moreOf(section.cards, oldCards);
      return changed.length > 0 ? [{ ...section, cards: changed }] : [];
    }
    if (section.type !== 'cutouts') return [];
    const { name, rows } = section;
    if (rows) return cutoutSections(options, { name, ...rows }, moreOf(section.pieces, oldPieces));
    const pages = without(section.pages, oldCutouts.find((one) => one.name === name)?.pages ?? []);
    return pages.length > 0 ? [{ ...section, pages }] : [];
  });
  return [...sheets, ...cutOut, ...deck('Corrections', 'quill-ink', cards)];
}
