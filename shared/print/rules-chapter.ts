import { heading } from './blocks';
import type { Block, Chapter, Section } from './model';

/** A game's rules are written once, for the PDF, the Markdown and Help. */
export interface RulesChapter<Content> extends Omit<Chapter, 'blocks'> {
  id: string;
  rules?(content: Content): Block[];
  /** The content in tables. Help may show cards instead. */
  listing?(content: Content): Block[];
}

export function rulebook<Content>(
  source: RulesChapter<Content>[],
  content: Content,
  { icon, summary }: { icon: string; summary: string },
): Section[] {
  const chapters = source.map(({ id: _id, rules, listing, ...chapter }) => ({
    ...chapter,
    blocks: [...(rules?.(content) ?? []), ...(listing?.(content) ?? [])],
  }));
  const subtitle = `${summary} Icons by the artists of game-icons.net, under CC BY 3.0.`;
  return [{ type: 'book', name: 'Rulebook', subtitle, icon, chapters }];
}

/** The chapters' rules on one sheet, without examples, fine print or tables of content. */
export function quickRules<Content>(source: RulesChapter<Content>[], content: Content): Block[] {
  const isNeeded = (block: Block): boolean =>
    block.type !== 'aside' && !(block.type === 'paragraph' && block.isDetail);
  return source.flatMap(({ name, rules }) => {
    const blocks = rules?.(content).filter(isNeeded) ?? [];
    return blocks.length > 0 && blocks[0]?.type !== 'heading' ? [heading(name), ...blocks] : blocks;
  });
}
