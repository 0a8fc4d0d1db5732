import { z } from 'zod';
import type { Item, ItemKey } from '#shared/content/editing';
import type { ItemChange } from '#shared/content/editing/describe-changes';
import type { Picks } from '#shared/simulation/parameters';
import { id, matchName } from './fields';

const key = z.object({ kind: id, id });
/** The library just after that save. 0 is what ships. */
const revision = z.int().min(0);

export const historyRequests = {
  'history.versions.list': z.object({ game: id }),
  'history.versions.add': z.object({ game: id, name: matchName }),
  /** Removes the name. The saves stay. */
  'history.versions.delete': z.object({ game: id, name: matchName }),
  /** The latest saves, of one item if given. */
  'history.saves.list': z.object({ game: id, key: key.optional(), limit: z.int().min(1) }),
  /** What has changed since. */
  'history.changes.list': z.object({ game: id, revision }),
  'history.content.get': z.object({ game: id, revision }),
  /** The same content, as what differs from today's. */
  'history.items.list': z.object({ game: id, revision }),
  /** Brings back one item or all, as new saves. */
  'history.restore': z.object({ game: id, revision, key: key.optional() }),
  'results.list': z.object({ game: id }),
  /** A game at a real table, played with a named version or else with today's. */
  'results.add': z.object({
    game: id,
    version: matchName.optional(),
    /** As on the Balance screen. What is left out takes its usual value. */
    picks: z.record(id, z.union([id, z.number()])).default({}),
    won: z.boolean(),
    note: z.string().trim().max(2000).default(''),
  }),
  'results.delete': z.object({ id: z.int() }),
};

/** A named version of one game's library. */
export interface Version {
  name: string;
  createdAt: number;
  revision: number;
  /** Of its content. Results that were played with the same content have the same. */
  hash: string;
}

export interface Save extends ItemChange {
  revision: number;
  savedAt: number;
}

/** How a game that people played ended. */
export interface PlayedResult {
  id: number;
  playedAt: number;
  hash: string;
  /** Null for a game at a real table. */
  matchId: string | null;
  picks: Picks;
  /** Whether the first seat that a person held won. */
  won: boolean;
  note: string;
}

export interface HistoryResults {
  /** The latest first. */
  'history.versions.list': Version[];
  'history.versions.add': null;
  'history.versions.delete': null;
  'history.saves.list': Save[];
  'history.changes.list': ItemChange[];
  'history.content.get': unknown;
  /** The items that were otherwise then, and those that were not there yet. */
  'history.items.list': { items: Item[]; added: ItemKey[] };
  /** Restoring `undo` takes it back. */
  'history.restore': { undo: number; changed: boolean };
  /** `hash` is that of today's content. */
  'results.list': { results: PlayedResult[]; hash: string };
  'results.add': null;
  'results.delete': null;
}
