import type { Codex } from '../../../games/battle';
import type { Block, Chapter } from '../../model';

/** The rules are written here once, for the PDF, the Markdown and Help. */
export interface RulesChapter extends Omit<Chapter, 'blocks'> {
  id: string;
  rules?(codex: Codex): Block[];
  /** The content in tables. Help shows the same generated sentences as cards instead. */
  listing?(codex: Codex): Block[];
}
