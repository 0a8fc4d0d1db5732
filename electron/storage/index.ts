import { mkdirSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import type { Draft, ItemValue } from '#shared/content/editing';
import { BackupStore } from './backup-store';
import { openDatabase } from './database';
import { explainFailure, StorageFailure } from './failure';
import { lockFolder, type FolderLock } from './folder-lock';
import { HistoryStore } from './history-store';
import { LibraryStore, type Synced } from './library-store';
import { MatchStore } from './match-store';
import { NewsStore } from './news-store';
import { PictureStore } from './picture-store';
import { PreferenceStore } from './preference-store';
import type { ChooseRecovery } from './recovery';
import { ResultStore } from './result-store';
import { TableStore } from './table-store';

export { writeFileAtomically } from './atomic-file';
export { explainFailure, StorageFailure } from './failure';
export type { ArchivedMatch, Progress, StoredMatch } from './match-store';
export type { ChooseRecovery, Damage, Recovery } from './recovery';
export type { Claims, StoredGuest, TableStore } from './table-store';

export interface StorageOptions {
  folder: string;
  /** How a second process is told who has the folder, such as "the Beadwheel app". */
  holder: string;
  chooseRecovery: ChooseRecovery;
}

/** A data folder, open for writing. */
export class Storage {
  readonly matches: MatchStore;
  readonly tables: TableStore;
  readonly news: NewsStore;
  readonly backups: BackupStore;
  readonly items: LibraryStore<ItemValue>;
  /** The YAML of those items that have comments. */
  readonly texts: LibraryStore<string>;
  /** A draft has the parent, and the revision of the item, that it was edited against. */
  readonly drafts: LibraryStore<Draft & { parent?: ItemValue; revision?: number }>;
  readonly history: HistoryStore;
  readonly synced: LibraryStore<Synced>;
  readonly results: ResultStore;
  readonly pictures: PictureStore;
  readonly preferences: PreferenceStore;

  private constructor(
    readonly folder: string,
    readonly lock: FolderLock,
    /** For the stores that games add. */
    readonly database: Database,
  ) {
    this.matches = new MatchStore(database);
    this.tables = new TableStore(database);
    this.news = new NewsStore(database);
    this.backups = new BackupStore(database);
    this.items = new LibraryStore(database, 'library_items');
    this.drafts = new LibraryStore(database, 'drafts');
    this.texts = new LibraryStore(database, 'library_texts');
    this.history = new HistoryStore(database);
    this.synced = new LibraryStore(database, 'project_items');
    this.results = new ResultStore(database);
    this.pictures = new PictureStore(database);
    this.preferences = new PreferenceStore(database);
  }

  /** Rejects with a `StorageFailure` if the folder cannot be used. */
  static async open({ folder, holder, chooseRecovery }: StorageOptions): Promise<Storage> {
    let lock: FolderLock | undefined;
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      lock = lockFolder(folder, holder);
      return new Storage(folder, lock, await openDatabase(folder, chooseRecovery));
    } catch (error) {
      lock?.release();
      const explanation = explainFailure(error, folder);
      throw explanation ? new StorageFailure(explanation) : error;
    }
  }

  /** All of the writes in `work` are stored, or none. */
  transaction<Result>(work: () => Result): Result {
    return this.database.transaction(work)();
  }

  close(): void {
    this.database.close();
    this.lock.release();
  }
}
