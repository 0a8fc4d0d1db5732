import { z } from 'zod';
import { buildSchema } from '#shared/games/battle/schema';
import { backupRequests, type BackupResults } from './backups';
import { libraryItemSchema, libraryRequests, type LibraryResults } from './library';
import { printRequests, type PrintResults } from './print';
import type {
  ImportResult,
  MatchChanges,
  MatchSummary,
  MatchUpdate,
  OpenedMatch,
  PlayResult,
  RosterHero,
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

const id = z.string().min(1).max(200);
/** Narrows an answer to the secrets of some of the seats that the caller holds. */
const seats = z.array(id).max(64).optional();
/** Cuts a history down to its latest entries. */
const recent = z.int().min(0).optional();
const matchName = z.string().trim().min(1).max(120);

/** Files cross the contract as bytes, never as paths, so it also serves a browser. */
export const fileSchema = z.object({ name: z.string().max(400), base64: z.base64() });
export type TransferredFile = z.infer<typeof fileSchema>;

/** What each call takes. The host validates every message against this. */
export const requestSchemas = {
  ...libraryRequests,
  'settings.get': z.object({}),
  'settings.set': settingsSchema,
  'content.get': z.object({ game: id }),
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
  /** A campaign is a match of the game `campaign`: `matches.*` plays, lists and exports it. */
  'campaigns.start': z.object({ campaign: id, name: matchName, heroes: z.array(buildSchema) }),
  /** Begins the next battle, or gives the one that is under way. */
  'campaigns.embark': z.object({ id, seed: z.int().optional() }),

  'heroes.list': z.object({}),
  /** Without an id it adds a hero. */
  'heroes.save': z.object({ id: id.optional(), build: buildSchema }),
  'heroes.delete': z.object({ id }),
  'heroes.export': z.object({ ids: z.array(id).min(1) }),
  /** Takes an exported match or a file of heroes, and tells them apart itself. */
  'files.import': fileSchema,
  ...simulationRequests,
  ...printRequests,
  ...backupRequests,
  ...tableRequests,
  ...guestRequests,
};

export interface Results
  extends
    BackupResults,
    GuestResults,
    TableResults,
    LibraryResults,
    PrintResults,
    SimulationResults {
  'settings.get': Settings;
  'settings.set': Settings;
  'content.get': { hash: string; content: unknown };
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
  'campaigns.start': MatchSummary;
  'campaigns.embark': MatchSummary;
  'heroes.list': RosterHero[];
  'heroes.save': RosterHero;
  'heroes.delete': null;
  'heroes.export': TransferredFile;
  'files.import': ImportResult;
}

export type Method = keyof typeof requestSchemas;
/** All that is open to a guest. */
export type GuestMethod =
  keyof GuestResults | `matches.${'open' | 'changes.get' | 'play' | 'undo'}` | 'pictures.get';
/** As a caller writes them. */
export type Params<M extends Method> = z.input<(typeof requestSchemas)[M]>;
/** As a service receives them. */
export type CheckedParams<M extends Method> = z.output<(typeof requestSchemas)[M]>;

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

/** What the host tells its clients unasked. The sender of an input gets its update too. */
export type Notice =
  /** `by` names whoever played, if that was someone else at a shared table. */
  | { type: 'match'; update: MatchUpdate; by?: string }
  | { type: 'visit'; visit: Visit | null }
  /** To a guest: `guest.news.list` has something. */
  | { type: 'news' }
  /** To a guest, before and after work during which the host answers nobody. */
  | { type: 'busy'; isBusy: boolean }
  | { type: 'changed'; what: 'matches' | 'heroes' | 'settings' | 'content' | 'library' }
  | { type: 'changed'; what: 'tables' | 'sharing' }
  | { type: 'restored' }
  | { type: 'menu'; command: MenuCommand };
