import { z } from 'zod';
import type { Seat } from '#shared/kernel';
import type { MatchUpdate } from './results';

export const TABLE_LIMITS = { guests: 16, nameLength: 40, passwordLength: 100, kept: 1000 };

const word = z.string().min(1).max(200);
const number = z.int().min(1);
// Phones add a space after a word, and compose accents in more ways than one.
const password = z.string().trim().normalize('NFC').max(TABLE_LIMITS.passwordLength);
/** To a guest who has asked for a seat. */
const answer = z.object({ seat: word, guest: z.int(), agrees: z.boolean() });

/** What the owner may ask about tables. */
export const tableRequests = {
  'tables.list': z.object({}),
  'tables.get': z.object({ matchId: word }),
  /** Opens the match's table, under its old number if it has had one. */
  'tables.share': z.object({
    matchId: word,
    password: password.optional(),
    /** Also opens the seats that the owner has played. */
    offersAll: z.boolean().default(false),
  }),
  /** An empty password is none. Guests who have joined stay. */
  'tables.protect': z.object({ number, password }),
  /** Gives or withdraws the guests' leave to lead the game on. */
  'tables.allow': z.object({ number, guestsLead: z.boolean() }),
  /** Keeps a seat for the owner or opens it to guests, whoever holds it now. */
  'tables.assign': z.object({ number, seat: word, to: z.enum(['owner', 'open']) }),
  'tables.answer': answer.extend({ number }),
  'tables.dismiss': z.object({ number, guest: z.int() }),
  'tables.close': z.object({ number }),
  /** The match stays among the saves. */
  'tables.remove': z.object({ number }),
  'sharing.get': z.object({}),
  'sharing.set': z.object({
    address: word.optional(),
    /** How many tables are kept; null for all. */
    keep: z.int().min(1).max(TABLE_LIMITS.kept).nullable().optional(),
  }),
};

/** Requests from guests. Each applies to the calling device. */
export const guestRequests = {
  'guest.get': z.object({}),
  'guest.join': z.object({
    number,
    name: z.string().trim().min(1).max(TABLE_LIMITS.nameLength),
    password: password.default(''),
  }),
  'guest.sit': z.object({ seat: word }),
  /** For a seat that needs its holder's or the host's consent. */
  'guest.ask': z.object({ seat: word }),
  'guest.answer': answer,
  'guest.news.list': z.object({}),
  /** Marks the device's news as shown, up to this id. */
  'guest.news.dismiss': z.object({ id: z.int() }),
  'guest.stand': z.object({ seat: word }),
  'guest.leave': z.object({}),
};

export interface Guest {
  id: number;
  name: string;
  /** Its device is connected now. */
  isPresent: boolean;
}

/** A message for a guest, stored so that it arrives even if the page was closed. */
export interface News {
  id: number;
  text: string;
}

/** The owner's devices play an open seat until a guest takes it. Once they have, it is the owner's. */
export type Holder = { kind: 'open' | 'owner' | 'bot' } | { kind: 'guest'; guest: Guest };

export interface TableSeat {
  seat: Seat;
  name: string;
  icon: string | null;
  holder: Holder;
  /** It has been played or looked at, so it changes hands only with consent. */
  isInPlay: boolean;
  /** The guests who have asked for the seat. */
  askedBy?: Guest[];
}

export interface TableSummary {
  number: number;
  matchId: string;
  game: string;
  name: string;
  standing: string;
  /** When it was last opened or played at, in milliseconds since 1970. */
  usedAt: number;
  isOpen: boolean;
  hasPassword: boolean;
  /** Guests may make the inputs of the game's `seating.leading`. */
  guestsLead: boolean;
}

export interface Table extends TableSummary {
  seats: TableSeat[];
  guests: Guest[];
  /** What `guestsLead` allows, in a game that has such inputs. */
  leading?: string;
}

/** The table that a guest has joined. For a closed table it has only the number. */
export interface Visit {
  number: number;
  guest: Guest;
  table: Table | null;
}

export type JoinResult =
  | { joined: true; visit: Visit }
  /** `field` names the input that was wrong. */
  | { joined: false; field: 'number' | 'password'; reason: string };

export interface NetworkAddress {
  address: string;
  adapter: string;
  /** Other devices cannot reach it. */
  isLoopback: boolean;
}

/** The addresses at which guests can connect. */
export interface Reach {
  /** The landing page. Null until the server listens. */
  url: string | null;
  address: string | null;
  choices: NetworkAddress[];
  failure: string | null;
}

export interface Sharing extends Reach {
  keep: number | null;
}

export interface TableResults {
  /** The highest number first. */
  'tables.list': TableSummary[];
  'tables.get': Table | null;
  'tables.share': Table;
  'tables.protect': null;
  'tables.allow': null;
  'tables.assign': null;
  'tables.answer': null;
  'tables.dismiss': null;
  'tables.close': null;
  'tables.remove': null;
  'sharing.get': Sharing;
  'sharing.set': Sharing;
}

export interface GuestResults {
  'guest.get': Visit | null;
  'guest.join': JoinResult;
  'guest.sit': null;
  'guest.ask': null;
  'guest.answer': null;
  'guest.news.list': News[];
  'guest.news.dismiss': null;
  'guest.stand': null;
  'guest.leave': null;
}

/** The query parameter that fills in the number on the landing page. */
export const TABLE_PARAMETER = 'table';

export function tableUrl(landing: string, table: number): string {
  return `${landing}?${TABLE_PARAMETER}=${table}`;
}

export function describeUndo(by: string, { undone }: Pick<MatchUpdate, 'undone'>): string {
  const parts = [
    `${by} undid the last step.`,
    undone?.what && `It was: “${undone.what}”`,
    undone?.revealed,
  ];
  return parts.filter(Boolean).join(' ');
}

/** Without a guest a seat is the owner's. */
export function describeSeatChange(seat: string, from?: string, to?: string): string {
  if (to === undefined) return `${seat} is played on the host’s screen again.`;
  return from === undefined ? `${to} plays ${seat}.` : `${to} took over ${seat} from ${from}.`;
}
