import type { Codex } from '../../../games/battle';
import type { RulesChapter as ChapterOver } from '../../rules-chapter';

export type RulesChapter = ChapterOver<Codex>;
