import {
  battleModule,
  compileCodex,
  type BattleTypes,
  type Codex,
} from '../../../../shared/games/battle';
import type { OpenedMatch } from '../../../../shared/protocol';
import { host } from '../../../transport';

export type OpenedFight = OpenedMatch<BattleTypes>;

export interface StoredFight {
  opened: OpenedFight;
  /** The content that the fight began with, which may not be today's. */
  codex: Codex;
}

export async function fetchFight(id: string): Promise<OpenedFight> {
  const opened = await host.call('matches.open', { id });
  if (opened.header.game !== battleModule.id) throw new Error('It is not a boss battle.');
  return opened as OpenedFight;
}

export async function openFight(id: string): Promise<StoredFight> {
  const opened = await fetchFight(id);
  return { opened, codex: compileCodex(battleModule.contentSchema.parse(opened.content)) };
}

/** The same set-up and content with new draws. Returns the new fight's id. */
export async function createRematch({
  header,
  summary,
}: Pick<OpenedFight, 'header' | 'summary'>): Promise<string> {
  const { game, setup, freeUndo } = header;
  const request = { game, setup, freeUndo, name: setup.title, contentOf: summary.id };
  return (await host.call('matches.create', request)).id;
}
