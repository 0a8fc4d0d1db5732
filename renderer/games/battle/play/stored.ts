import {
  battleModule,
  indexContent,
  type BattleTypes,
  type ContentIndex,
} from '#shared/games/battle';
import type { OpenedMatch } from '#shared/protocol';
import { host } from '#renderer/transport';

export type OpenedFight = OpenedMatch<BattleTypes>;

export interface StoredFight {
  opened: OpenedFight;
  /** The content that the fight began with; the library may have changed since. */
  lookup: ContentIndex;
}

export async function fetchFight(id: string, recent?: number): Promise<OpenedFight> {
  const opened = await host.call('matches.open', { id, recent });
  if (opened.header.game !== battleModule.id) throw new Error('It is not a boss battle.');
  return opened as OpenedFight;
}

export async function openFight(id: string, recent?: number): Promise<StoredFight> {
  const opened = await fetchFight(id, recent);
  return { opened, lookup: indexContent(battleModule.contentSchema.parse(opened.content)) };
}
