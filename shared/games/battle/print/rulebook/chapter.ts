import type { ContentIndex } from '../..';
import type { RulesChapter as ChapterOver } from '#shared/print/rules-chapter';

export type RulesChapter = ChapterOver<ContentIndex>;
