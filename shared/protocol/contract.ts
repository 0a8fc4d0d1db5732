import { z } from 'zod';
import { backupRequests, type BackupResults } from './backups';
import { id, matchName } from './fields';
import { followRequest, type FollowResult } from './followed';
import { historyRequests, type HistoryResults } from './history';
import { libraryItemSchema, libraryRequests, type LibraryResults } from './library';
import { printRequests, type PrintResults } from './print';
import { projectRequests, type ProjectResults } from './project';
import type {
  ImportResult,
  MatchChanges,
  MatchSummary,
  MatchUpdate,
  OpenedMatch,
  PlayResult,
} from './results';
import { settingsSchema, type Settings } from './settings';
import { simulationRequests, type SimulationResults } from './simulations';
import {
  guestRequests,
  tableRequests,
  type GuestResults,
  type TableResults,
  type Visit,
} from './tables';

/** Limits the secrets in a reply to some of the caller's seats. */
const seats = z.array(id).max(64).optional();
/** Limits a history to its latest entries. */
const recent = z.int().min(0).optional();

/** Files cross the contract as bytes, never as paths, so it also serves a browser. */
export const fileSchema = z.object({ name: z.string().max(400), base64: z.base64() });
export type TransferredFile = z.infer<typeof fileSchema>;

/** The parameters of the platform's methods. The host validates every message. */
export const requestSchemas = {
  ...libraryRequests,
  ...historyRequests,
  ...projectRequests,
  'settings.get': z.object({}),
  'settings.set': settingsSchema,
  'content.get': z.object({ game: id }),
  'content.follow': followRequest,
  'matches.list': z.object({ game: id.optional(), limit: z.int().min(1).optional() }),
  'matches.create': z.object({
    game: id,
    name: matchName,
    setup: z.unknown(),
    /** Random if left out. */
    seed: z.int().optional(),
    freeUndo: z.boolean().default(false),
    /** Play with the content of this match instead of today's: a rematch. */
    contentOf: id.optional(),
    /** The match whose open table moves to this one. A rematch follows `contentOf`. */
    follows: id.optional(),
    /** Laid over today's content for this match alone: a playtest. */
    drafts: z.array(libraryItemSchema).default([]),
    /** Leaves it out of the saves until `matches.keep`. A rematch of a playtest is one too. */
    playtest: z.boolean().optional(),
  }),
  'matches.open': z.object({ id, seats, recent }),
  /** For a device that has followed the journal's first `since` entries. */
  'matches.changes.get': z.object({ id, since: z.int().min(0), seats, recent }),
  /** `inputId` is the sender's own; an input that is sent twice counts once. */
  'matches.play': z.object({ id, seat: id, input: z.unknown(), inputId: id }),
  /** With `length`, it is refused if the journal has grown since. */
  'matches.undo': z.object({ id, seat: id, inputId: id, length: z.int().optional() }),
  /** A match of its own that goes on from the same position. `kept` makes it a named save. */
  'matches.copy': z.object({ id, name: matchName, kept: z.boolean().default(false) }),
  /** Puts a playtest among the saves. */
  'matches.keep': z.object({ id }),
  'matches.rename': z.object({ id, name: matchName }),
  'matches.delete': z.object({ id }),
  'matches.export': z.object({ id }),
  /** Takes an exported match, or a file that a game's services read, and detects which. */
  'files.import': fileSchema,
  ...simulationRequests,
  ...printRequests,
  ...backupRequests,
  ...tableRequests,
  ...guestRequests,
};

type PlatformRequests = typeof requestSchemas;

/** A game adds its own methods to `Requests` and `Results` by declaration merging. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Requests extends PlatformRequests {}

export interface Results
  extends
    BackupResults,
    GuestResults,
    TableResults,
    HistoryResults,
    LibraryResults,
    ProjectResults,
    PrintResults,
    SimulationResults {
  'settings.get': Settings;
  'settings.set': Settings;
  'content.get': { hash: string; content: unknown };
  'content.follow': FollowResult;
  /** The most recently played first. */
  'matches.list': MatchSummary[];
  'matches.create': MatchSummary;
  'matches.open': OpenedMatch;
  'matches.changes.get': MatchChanges;
  'matches.copy': MatchSummary;
  'matches.play': PlayResult;
  'matches.undo': PlayResult;
  'matches.keep': MatchSummary;
  'matches.rename': MatchSummary;
  'matches.delete': null;
  'matches.export': TransferredFile;
  'files.import': ImportResult;
}

export type Method = keyof Requests;
/** The methods that a guest may call. */
export type GuestMethod =
  keyof GuestResults | `matches.${'open' | 'changes.get' | 'play' | 'undo'}` | 'pictures.get';
/** As a caller writes them. */
export type Params<M extends Method> = z.input<Requests[M]>;
/** As a service receives them. */
export type CheckedParams<M extends Method> = z.output<Requests[M]>;

/** `message` is meant for the user: what happened and what to do. */
export type Reply<Value = unknown> = { ok: true; value: Value } | { ok: false; message: string };

/** One of the platform's commands, or one from a game's menu entries. */
export type MenuCommand =
  | 'home'
  | 'saved-fights'
  | 'balance'
  | 'import'
  | 'import-folder'
  | 'export'
  | 'print'
  | 'undo'
  | 'redo'
  | 'save'
  | 'workshop'
  | 'settings'
  | 'rules'
  | 'credits'
  | 'tables'
  | 'back-up'
  | 'restore'
  | 'log'
  | 'about'
  | (string & {});

/** What a `changed` notice is about. Games add topics of their own. */
type Topic = 'matches' | 'settings' | 'content' | 'library' | 'tables' | 'sharing' | (string & {});

/** A message that the host pushes to its clients. The sender of an input gets its update too. */
export type Notice =
  /** `by` names whoever played, if that was someone else at a shared table. */
  | { type: 'match'; update: MatchUpdate; by?: string }
  | { type: 'visit'; visit: Visit | null }
  /** To a guest: `guest.news.list` has something. */
  | { type: 'news' }
  /** To a guest, before and after work that blocks the host. */
  | { type: 'busy'; isBusy: boolean }
  | { type: 'changed'; what: Topic }
  | { type: 'restored' }
  | { type: 'menu'; command: MenuCommand };
