import type { Block, Card, Figure, Rich, Section } from './model';

export function heading(text: string): Block {
  return { type: 'heading', text };
}

export function paragraph(text: string): Block {
  return { type: 'paragraph', text };
}

/** A paragraph that opens with a few bold words. */
export function point(lead: Rich, text: string | string[]): Block {
  return { type: 'paragraph', lead, text: [text].flat().join(' ') };
}

/** Fine print, which quick rules leave out. */
export function detail(block: Block): Block {
  return block.type === 'paragraph' ? { ...block, isDetail: true } : block;
}

/** Prose as its author wrote it: an empty line begins a new paragraph. */
export function prose(written: string, flavour = false): Block[] {
  const parts = written.split(/\n\s*\n/).map((part) => part.replace(/\s+/g, ' ').trim());
  return parts.filter(Boolean).map((text) => ({ type: 'paragraph', text, flavour }));
}

export function steps(...items: Rich[]): Block {
  return { type: 'steps', items };
}

/** `columns` gives each column's title and share of the width. */
export function table(columns: Record<string, number>, rows: Rich[][]): Block {
  return { type: 'table', head: Object.keys(columns), widths: Object.values(columns), rows };
}

function labelled(entries: [string, string | number][]): { label: string; value: string }[] {
  return entries.map(([label, value]) => ({ label, value: String(value) }));
}

export function stats(...entries: [string, string | number][]): Block {
  return { type: 'stats', items: labelled(entries) };
}

export function fields(...entries: [string, string | number][]): Block {
  return { type: 'fields', items: labelled(entries) };
}

export function figure(drawn: Figure): Block {
  return { type: 'figure', figure: drawn };
}

/** A name after its icon. */
export function titled(name: string, icon: string | undefined): Rich {
  return icon ? [{ icon, alt: '' }, ' ', { strong: name }] : [{ strong: name }];
}

/** A deck of cards, or nothing if there are none. `icon` goes on the plain back. */
export function deck(name: string, icon: string, cards: Card[]): Section[] {
  const wanted = cards
    .filter(({ copies }) => copies !== 0)
    .map((card) => ({ deck: { name, icon }, ...card }));
  return wanted.length > 0 ? [{ type: 'cards', deck: name, icon, cards: wanted }] : [];
}
