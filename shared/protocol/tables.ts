import { z } from 'zod';
import type { Seat } from '../kernel';

export const TABLE_LIMITS = { guests: 16, nameLength: 40, passwordLength: 100, kept: 1000 };

const word = z.string().min(1).max(200);
const number = z.int().min(1);
// Phones add a space after a word, and compose accents in more ways than one.
const password = z.string().trim().normalize('NFC').max(TABLE_LIMITS.passwordLength);

/** What the owner may ask about tables. */
export const tableRequests = {
  'tables.list': z.object({}),
  'tables.get': z.object({ matchId: word }),
  /** Opens the match's table, under its old number if it has had one. */
  'tables.share': z.object({ matchId: word, password: password.optional() }),
  /** An empty password is none. Guests who have joined stay. */
  'tables.protect': z.object({ number, password }),
  /** Keeps a seat for the owner or opens it to guests, whoever holds it now. */
  'tables.assign': z.object({ number, seat: word, to: z.enum(['owner', 'open']) }),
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

/** What only a guest asks. Each is about the asking device. */
export const guestRequests = {
  'guest.get': z.object({}),
  'guest.join': z.object({
    number,
    name: z.string().trim().min(1).max(TABLE_LIMITS.nameLength),
    password: password.default(''),
  }),
  'guest.sit': z.object({ seat: word }),
  'guest.stand': z.object({ seat: word }),
  'guest.leave': z.object({}),
};

export interface Guest {
  id: number;
  name: string;
  /** Its device is connected now. */
  isPresent: boolean;
}

/** The owner's devices play an open seat until a guest takes it. */
export type Holder = { kind: 'open' | 'owner' | 'bot' } | { kind: 'guest'; guest: Guest };

export interface TableSeat {
  seat: Seat;
  name: string;
  icon: string | null;
  holder: Holder;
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
}

export interface Table extends TableSummary {
  seats: TableSeat[];
  guests: Guest[];
}

/** A guest's place. Of a closed table it learns only the number. */
export interface Visit {
  number: number;
  guest: Guest;
  table: Table | null;
}

export type JoinResult =
  | { joined: true; visit: Visit }
  /** `field` is what the guest should look at again. */
  | { joined: false; field: 'number' | 'password'; reason: string };

export interface NetworkAddress {
  address: string;
  adapter: string;
  /** Other devices cannot reach it. */
  isLoopback: boolean;
}

/** Where guests find the host. */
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
  'tables.assign': null;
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
  'guest.stand': null;
  'guest.leave': null;
}

/** The query parameter that fills in the number on the landing page. */
export const TABLE_PARAMETER = 'table';

export function tableUrl(landing: string, table: number): string {
  return `${landing}?${TABLE_PARAMETER}=${table}`;
}
