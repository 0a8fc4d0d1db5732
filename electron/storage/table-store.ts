import type { Database } from 'better-sqlite3';
import type { Seat } from '#shared/kernel';
import type { TableSummary } from '#shared/protocol';
import { nextTime } from './match-store';

export interface StoredGuest {
  id: number;
  /** The hash of the key that its device shows. */
  device: string;
  table: number;
  name: string;
}

/** For each seat that is not open, its guest's id, or null if the owner keeps it. */
export type Claims = Map<Seat, number | null>;

type Flag = 'isOpen' | 'hasPassword' | 'guestsLead';
type TableRow = Omit<TableSummary, Flag> & Record<Flag, number>;

const TABLES = `SELECT number, match_id AS matchId, game, name, standing, is_open AS isOpen,
  max(opened_at, updated_at) AS usedAt, password IS NOT NULL AS hasPassword,
  guests_lead AS guestsLead
  FROM shared_tables JOIN matches ON matches.id = match_id`;

const GUESTS = 'SELECT id, device, table_number AS "table", name FROM guests';

/** Shared tables, their guests, and who holds which seat. */
export class TableStore {
  constructor(private readonly database: Database) {}

  list(): TableSummary[] {
    return this.select('ORDER BY number DESC');
  }

  listOpen(): TableSummary[] {
    return this.select('WHERE is_open ORDER BY number');
  }

  byNumber(number: number): TableSummary | undefined {
    return this.select('WHERE number = ?', number)[0];
  }

  byMatch(matchId: string): TableSummary | undefined {
    return this.select('WHERE match_id = ?', matchId)[0];
  }

  /** Returns its number. A number is never given twice. */
  open(matchId: string): number {
    const now = nextTime(this.database);
    const known = this.byMatch(matchId)?.number;
    if (known === undefined) {
      const insert = 'INSERT INTO shared_tables (match_id, is_open, opened_at) VALUES (?, 1, ?)';
      return Number(this.database.prepare(insert).run(matchId, now).lastInsertRowid);
    }
    this.run('UPDATE shared_tables SET is_open = 1, opened_at = ? WHERE number = ?', now, known);
    return known;
  }

  close(number: number): void {
    this.run('UPDATE shared_tables SET is_open = 0 WHERE number = ?', number);
  }

  remove(number: number): void {
    this.run('DELETE FROM shared_tables WHERE number = ?', number);
  }

  move(number: number, matchId: string): void {
    this.run('UPDATE shared_tables SET match_id = ? WHERE number = ?', matchId, number);
  }

  passwordHash(number: number): string | null {
    const query = 'SELECT password FROM shared_tables WHERE number = ?';
    return this.database.prepare<[number], string | null>(query).pluck().get(number) ?? null;
  }

  setPasswordHash(number: number, hash: string | null): void {
    this.run('UPDATE shared_tables SET password = ? WHERE number = ?', hash, number);
  }

  setGuestsLead(number: number, may: boolean): void {
    this.run('UPDATE shared_tables SET guests_lead = ? WHERE number = ?', Number(may), number);
  }

  guests(number: number): StoredGuest[] {
    const query = `${GUESTS} WHERE table_number = ? ORDER BY id`;
    return this.database.prepare<[number], StoredGuest>(query).all(number);
  }

  guest(device: string): StoredGuest | undefined {
    return this.database.prepare<[string], StoredGuest>(`${GUESTS} WHERE device = ?`).get(device);
  }

  addGuest({ device, table, name }: Omit<StoredGuest, 'id'>): void {
    this.run(
      `INSERT INTO guests (device, table_number, name) VALUES (?, ?, ?)
       ON CONFLICT (device) DO UPDATE SET name = excluded.name`,
      ...[device, table, name],
    );
  }

  /** Its seats become open. */
  removeGuest(id: number): void {
    this.run('DELETE FROM guests WHERE id = ?', id);
  }

  claims(number: number): Claims {
    const query = 'SELECT seat, guest_id FROM claims WHERE table_number = ?';
    return new Map(this.database.prepare<[number], [Seat, number | null]>(query).raw().all(number));
  }

  claim(number: number, seat: Seat, guest: number | null): void {
    const insert = 'INSERT OR REPLACE INTO claims (table_number, seat, guest_id) VALUES (?, ?, ?)';
    this.run(insert, number, seat, guest);
  }

  release(number: number, seat: Seat): void {
    this.run('DELETE FROM claims WHERE table_number = ? AND seat = ?', number, seat);
  }

  private select(clause: string, ...values: unknown[]): TableSummary[] {
    const rows = this.database.prepare<unknown[], TableRow>(`${TABLES} ${clause}`).all(...values);
    return rows.map((row) => ({
      ...row,
      isOpen: !!row.isOpen,
      hasPassword: !!row.hasPassword,
      guestsLead: !!row.guestsLead,
    }));
  }

  private run(statement: string, ...values: unknown[]): void {
    this.database.prepare(statement).run(...values);
  }
}
