import { mkdirSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { picturesUsedBy } from '#shared/content';
import {
  keyText,
  parseItem,
  sameData,
  type ItemRef,
  type ItemValue,
} from '#shared/content/editing';
import { compareItems } from '#shared/content/editing/describe-changes';
import { messageOf } from '#shared/kernel';
import type { ProjectStatus } from '#shared/protocol';
import type { LoadedFile } from '../content-files';
import { modelOf } from '../library';
import type { Service, ServiceContext } from '../service';
import { UserError } from '../user-error';
import { FolderReader, type FolderState } from './folder-reader';
import { watchFolder } from './folder-watch';
import { FolderWriter } from './folder-writer';
import { librarySide, reconcile, refText, type LibrarySide, type Step } from './sides';

/** A text editor's save or a checkout is several changes, which are read once they pause. */
const PAUSE_MS = 60;
const RETRY_MS = 2000;

const FAULTY = 'it is written once the errors in the file are fixed';
const UNWRITABLE =
  'it cannot be written in the form that this file has; make the same change there';

/**
 * Keeps the library and a linked folder in step. The library always holds the version in play, so
 * a broken file or a missing folder costs nothing, and each side's changes are in its history.
 */
export class Project {
  private reader: FolderReader | null = null;
  private state: FolderState | null = null;
  private library: LibrarySide | undefined;
  private status: ProjectStatus | null = null;
  private conflicts: Step[] = [];
  /** By game: the revisions around the folder's latest change. */
  private readonly arrivals = new Map<string, { before: number; after: number }>();
  private timer: NodeJS.Timeout | undefined;
  private stopWatching = (): void => {};

  constructor(private readonly context: ServiceContext) {
    context.library.onChange(() => this.schedule(0));
    const folder = context.storage.preferences.get('project');
    if (typeof folder === 'string') this.open(folder);
  }

  readonly service: Service<'project'> = {
    'project.get': ({ item }) => {
      if (this.reader && !this.status) this.sync();
      if (!this.status || !item) return this.status;
      const { file } = this.context.storage.synced.find(item) ?? {};
      const isIt = (ref: ItemRef): boolean => refText(ref) === refText(item);
      const { problems, conflicts, waiting } = this.status;
      return {
        ...this.status,
        problems: problems.filter((problem) => problem.file === file),
        conflicts: conflicts.filter(isIt),
        waiting: waiting.filter(isIt),
      };
    },
    'project.resolve': ({ keep, ...ref }) => this.resolve(ref, keep),
    'project.rewrite': () => this.link(this.reader?.folder ?? null),
    'project.unlink': () => this.link(null),
  };

  /** Whatever either side alone has goes to the other, and what they disagree on is a conflict. */
  link(path: string | null): null {
    const { storage } = this.context;
    const folder = path === null ? null : resolve(path);
    if (folder && join(storage.folder, sep).startsWith(join(folder, sep))) {
      throw new UserError('That folder holds the saves themselves. Choose one for content alone.');
    }
    if (folder) mkdirSync(folder, { recursive: true });
    storage.transaction(() => {
      storage.preferences.set('project', folder);
      storage.synced.clear();
    });
    this.open(folder);
    this.sync();
    return null;
  }

  /** Goes on with a folder that is linked already, and links any other. */
  use(path: string): void {
    if (resolve(path) !== this.reader?.folder) this.link(path);
  }

  /** After a backup was restored. Its link is not followed, and no file is changed unasked. */
  reset(): void {
    const folder = this.reader?.folder ?? null;
    this.context.storage.preferences.set('project', folder);
    this.context.storage.synced.clear();
    this.open(folder);
  }

  close(): void {
    if (this.timer) this.sync();
    this.open(null);
  }

  private open(folder: string | null): void {
    this.stopWatching();
    clearTimeout(this.timer);
    this.arrivals.clear();
    [this.state, this.status, this.conflicts, this.timer] = [null, null, [], undefined];
    this.reader =
      folder === null
        ? null
        : new FolderReader(folder, ({ game }) => this.context.library.shipped(game));
    if (folder === null) return;
    this.stopWatching = watchFolder(folder, (path) => {
      if (!path || !/\.(?:ya?ml|json)$/i.test(path)) {
        this.reader?.forgetPictures();
        this.state = null;
      }
      this.schedule(PAUSE_MS);
    });
  }

  private schedule(delay: number): void {
    clearTimeout(this.timer);
    if (this.reader) this.timer = setTimeout(() => this.sync(), delay);
  }

  private sync(): void {
    const { reader, status: before } = this;
    let [failure, isMissing, waiting] = [
      null as string | null,
      false,
      [] as ProjectStatus['waiting'],
    ];
    try {
      if (reader?.scan()) this.state = null;
      const library = this.readLibrary();
      isMissing = reader?.isMissing(library) ?? false;
      if (isMissing) [this.state, this.conflicts] = [null, []];
      else if (reader) waiting = this.exchange(reader, library);
    } catch (error) {
      [failure, this.state] = [messageOf(error), null];
    }
    clearTimeout(this.timer);
    this.timer = undefined;
    if (failure) this.schedule(RETRY_MS);
    this.status = reader && {
      folder: reader.folder,
      failure,
      isMissing,
      problems: this.state?.problems ?? [],
      conflicts: this.conflicts.map(({ ref, file, mine, theirs }) => {
        const change = compareItems(
          ref.kind,
          this.wholeOf(ref) ?? mine?.value,
          this.state?.wholes.get(refText(ref)) ?? theirs?.value,
        );
        return { ...change, ...ref, name: change.name ?? ref.id, file: file! };
      }),
      waiting,
      arrivals: Object.fromEntries(
        [...this.arrivals]
          .filter(([, { after }]) => after === this.context.storage.history.latest())
          .map(([game, { before: revision }]) => [game, revision]),
      ),
    };
    if (!before || !sameData(before, this.status))
      this.context.notify({ type: 'changed', what: 'project' });
  }

  private readLibrary(): LibrarySide {
    return (this.library = librarySide(this.context.storage, this.library));
  }

  private exchange(reader: FolderReader, library: LibrarySide): ProjectStatus['waiting'] {
    // A change in the library may have mended a file that refers to it.
    if (!this.state || this.state.faulty.size > 0) this.state = reader.read(library);
    const steps = reconcile(library, this.state);
    const only = (action: Step['action']): Step[] => steps.filter((step) => step.action === action);
    this.conflicts = only('conflict');
    this.take(only('take'));
    this.note(only('note'));
    const waiting = only('wait').map(({ ref, file }) => ({ ...ref, file: file!, reason: FAULTY }));
    return [...waiting, ...this.write(reader, only('write'))];
  }

  /** The library's item with all that it inherits, as a file's is read. */
  private wholeOf(ref: ItemRef): ItemValue | undefined {
    const whole = this.context.library.own(ref.game).get(keyText(ref));
    return whole && parseItem(modelOf(ref.game), whole).item?.value;
  }

  /** Records that the sides agree on these versions. */
  private note(steps: readonly Step[]): void {
    const { storage } = this.context;
    storage.transaction(() => {
      for (const { ref, file, mine, theirs } of steps) {
        if (!mine || !theirs) storage.synced.delete(ref);
        else
          storage.synced.put(ref, {
            file: file!,
            folder: theirs.fingerprint,
            library: mine.fingerprint,
          });
      }
    });
  }

  /** `after` runs in the same transaction, which by default records that the sides agree. */
  private take(
    steps: readonly Step[],
    after = (own: Step[]) => this.note(own.map((step) => ({ ...step, mine: step.theirs }))),
  ): void {
    const { storage, library, notify } = this.context;
    const before = storage.history.latest();
    const byGame = Map.groupBy(steps, ({ ref }) => ref.game);
    for (const [game, own] of byGame) {
      const shown = new Set(picturesUsedBy(own.map(({ theirs }) => theirs?.value)));
      library.change(game, () => {
        for (const { hash, bytes } of this.reader!.pictures())
          if (shown.delete(hash)) storage.pictures.put(bytes);
        for (const { ref, theirs } of own) library.put(ref, theirs ?? null);
        after(own);
      });
    }
    if (steps.length === 0) return;
    for (const game of byGame.keys())
      this.arrivals.set(game, { before, after: storage.history.latest() });
    notify({ type: 'changed', what: 'content' });
    notify({ type: 'changed', what: 'library' });
  }

  /** A file is written only if its new text reads back as intended. Returns what was not written. */
  private write(reader: FolderReader, steps: readonly Step[]): ProjectStatus['waiting'] {
    if (steps.length === 0) return [];
    const { storage } = this.context;
    const [writer, before] = [new FolderWriter(reader, storage.pictures), this.state!];
    const byFile = Map.groupBy(steps, (step) => writer.fileFor(step));
    const edited = new Map<string, LoadedFile | null>();
    for (const [name, own] of byFile) {
      try {
        edited.set(name, writer.edit(name, own));
      } catch (error) {
        if (error instanceof Error && 'code' in error) throw error;
      }
    }
    const files = new Map(reader.files);
    for (const [name, file] of edited) {
      if (file) files.set(name, file);
      else files.delete(name);
    }
    const after = reader.read(this.readLibrary(), files);
    const readsBack = ({ ref, mine }: Step): boolean => {
      const parsed = this.wholeOf(ref);
      const key = refText(ref);
      return (
        sameData(after.items.get(key)?.value, mine?.value) ||
        (!!parsed && sameData(after.wholes.get(key), parsed))
      );
    };
    const written = new Set(steps.map(({ ref }) => refText(ref)));
    // Such as an item that shares an anchor with the one that changed.
    const disturbed = new Set(
      [...before.items]
        .filter(
          ([key, { value }]) => !written.has(key) && !sameData(value, after.items.get(key)?.value),
        )
        .map(([, { file }]) => file),
    );
    this.state = null;
    const waiting = [...byFile].flatMap(([file, own]) => {
      const isSound = edited.has(file) && !disturbed.has(file) && own.every(readsBack);
      if (!isSound || !writer.write(file, edited.get(file)!)) {
        return own.map(({ ref }) => ({ ...ref, file, reason: UNWRITABLE }));
      }
      this.note(own.map((step) => ({ ...step, file, theirs: after.items.get(refText(step.ref)) })));
      return [];
    });
    this.state = waiting.length === 0 ? after : reader.read(this.readLibrary());
    return waiting;
  }

  private resolve(ref: ItemRef, keep: 'library' | 'folder'): null {
    this.sync();
    const step = this.conflicts.find((each) => refText(each.ref) === refText(ref));
    if (!step) return null;
    if (keep === 'folder') this.take([step]);
    else {
      // The folder's version passes through the library, so the history has it.
      this.take([step], () => {
        this.note([{ ...step, mine: step.theirs }]);
        this.context.library.put(ref, step.mine ?? null);
      });
      this.arrivals.delete(ref.game);
    }
    this.sync();
    return null;
  }
}
