import { randomUUID } from 'node:crypto';
import type { RosterHero } from '#shared/games/battle/contract';
import type { Storage } from '#electron/storage';

type Build = RosterHero['build'];
type HeroRow = Omit<RosterHero, 'build'> & { build: string };

const HEROES = 'SELECT id, updated_at AS updatedAt, build FROM heroes';

function toHero(row: HeroRow): RosterHero {
  return { ...row, build: JSON.parse(row.build) as Build };
}

/** The roster of heroes that the user has made. */
export class HeroStore {
  constructor(private readonly database: Storage['database']) {}

  /** In the order they were added, so editing a hero does not move it. */
  list(): RosterHero[] {
    return this.database.prepare<[], HeroRow>(`${HEROES} ORDER BY rowid`).all().map(toHero);
  }

  find(id: string): RosterHero | null {
    const row = this.database.prepare<[string], HeroRow>(`${HEROES} WHERE id = ?`).get(id);
    return row ? toHero(row) : null;
  }

  save(build: Build, id: string = randomUUID()): RosterHero {
    const updatedAt = Date.now();
    this.database
      .prepare(
        `INSERT INTO heroes (id, updated_at, build) VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET updated_at = excluded.updated_at, build = excluded.build`,
      )
      .run(id, updatedAt, JSON.stringify(build));
    return { id, build, updatedAt };
  }

  delete(id: string): void {
    this.database.prepare('DELETE FROM heroes WHERE id = ?').run(id);
  }
}
