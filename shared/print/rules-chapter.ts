import type { Block, Chapter } from './model';

/** A game's rules are written once, for the PDF, the Markdown and Help. */
export interface RulesChapter<Content> extends Omit<Chapter, 'blocks'> {
  id: string;
  rules?(content: Content): Block[];
  /** The content in tables. Help may show cards instead. */
  listing?(content: Content): Block[];
}
