import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  assembleContent,
  asWritten,
  failedReading,
  fileError,
  hasErrors,
  keptOf,
  readPackContents,
  type PackContents,
  type Picture,
} from '#shared/content';
import {
  itemsOf,
  keyOf,
  listOf,
  parseItem,
  sameData,
  wholeItems,
  withItems,
  type ContentModel,
  type ItemValue,
} from '#shared/content/editing';
import { PackText } from '#shared/content/editing/pack-text';
import { decodeText } from '#shared/content/files/encoding';
import type { Reading } from '#shared/content/reading/document';
import type { FileDiagnostic } from '#shared/protocol';
import { withPicturesChecked } from '#electron/print/plain-pictures';
import { findModel, models } from '../catalog';
import { findFileOnDisk, isFolder, loadFile, type LoadedFile } from '../content-files';
import { withChecksKept } from './checks';
import { held, refText, type FolderSide, type Held, type LibrarySide } from './sides';

const CONTENT_FILE = /(?<!\.schema)\.(?:ya?ml|json)$/i;

export const isIgnored = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

export interface FolderState extends FolderSide {
  /** Each item with all that it inherits, by `refText`. */
  wholes: Map<string, ItemValue | undefined>;
  problems: FileDiagnostic[];
}

interface ReadFile extends Pick<PackContents, 'readings' | 'pictures'> {
  text: string;
  /** Its items as they were last read, since finding their comments parses the text again. */
  known?: Map<string, Held>;
}

/** Reads a project folder as a pack over what ships. Files are named by their paths within it. */
export class FolderReader {
  /** As of the latest `scan`. */
  files = new Map<string, LoadedFile>();
  private parsed = new WeakMap<LoadedFile, ReadFile>();
  private readonly models = new Map(models.map((model) => [model.game, withChecksKept(model)]));

  constructor(
    readonly folder: string,
    private readonly shippedOf: (model: ContentModel) => unknown,
  ) {}

  /** Whether any file differs from the last time. Throws if a folder cannot be listed. */
  scan(): boolean {
    const before = this.files;
    const now = (isFolder(this.folder) ? this.list('') : []).map((name): [string, LoadedFile] => {
      const [known, loaded] = [before.get(name), loadFile(join(this.folder, name))];
      const isSame =
        known &&
        'bytes' in known &&
        'bytes' in loaded &&
        Buffer.compare(known.bytes, loaded.bytes) === 0;
      return [name, isSame ? known : loaded];
    });
    this.files = new Map(now);
    return now.length !== before.size || now.some(([name, file]) => before.get(name) !== file);
  }

  /** A folder that has lost all of several items at once is more likely an unmounted disk. */
  isMissing({ synced }: LibrarySide): boolean {
    return !isFolder(this.folder) || (this.files.size === 0 && synced.size > 1);
  }

  /** After a picture has changed. */
  forgetPictures(): void {
    for (const file of this.files.values()) {
      if (/\.(?:png|jpe?g|webp|[ot]tf)/i.test(this.parsed.get(file)?.text ?? ''))
        this.parsed.delete(file);
    }
  }

  /** A file that has been read. */
  get(name: string): ReadFile | undefined {
    const file = this.files.get(name);
    return file && this.parsed.get(file);
  }

  pictures(): Picture[] {
    return [...this.files.keys()].flatMap((name) => this.get(name)?.pictures ?? []);
  }

  read(library: LibrarySide, files = this.files): FolderState {
    const read = new Map([...files].map(([name, file]) => [name, this.parse(name, file, library)]));
    const readings = [...read.values()].flatMap((file) => file.readings);
    const problems = readings.flatMap(({ game, problems: own }) => (game === null ? own : []));
    const faulty = new Set(readings.filter(({ game }) => game === null).map(({ file }) => file));
    const state = { items: new Map(), wholes: new Map(), faulty, problems } satisfies FolderState;
    for (const [game, own] of Map.groupBy(readings, (reading) => reading.game)) {
      const model = findModel(game ?? '');
      // A faulty file gives way to the library's last good version, against which the rest is checked.
      for (let open: Reading<object>[] = own; model && open.length > 0;) {
        const base = this.baseFor(model, open, library, faulty);
        const assembly = assembleContent(this.models.get(model.game)!, [open], base);
        const found = Map.groupBy(
          [...assembly.problems, ...repeatedSettings(model, open)],
          ({ file }) => file,
        );
        const failed = assembly.readings.filter(({ file }) => hasErrors(found.get(file) ?? []));
        // An error of syntax hides a file's items, so other files are judged without it first.
        const unread = failed.filter(({ draft }) => !draft);
        const judged = [unread, failed, assembly.readings].find((each) => each.length > 0)!;
        for (const reading of judged) {
          if (failed.length > 0) faulty.add(reading.file);
          problems.push(...(found.get(reading.file) ?? []));
          collect(model, reading, read.get(reading.file)!, state);
        }
        open = failed.length > 0 ? open.filter(({ file }) => !faulty.has(file)) : [];
      }
    }
    return state;
  }

  private list(inner: string): string[] {
    return readdirSync(join(this.folder, inner), { withFileTypes: true })
      .filter(({ name }) => !isIgnored(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        if (entry.isDirectory()) return this.list(`${inner}${entry.name}/`);
        return CONTENT_FILE.test(entry.name) ? inner + entry.name : [];
      });
  }

  private parse(name: string, file: LoadedFile, library: LibrarySide): ReadFile {
    if ('problem' in file) {
      const reading = failedReading<object>(name, [{ ...file.problem, file: name }]);
      return { readings: [{ ...reading, game: null }], pictures: [], text: '' };
    }
    const known = this.parsed.get(file);
    if (known) return known;
    const contents = readPackContents([{ name, bytes: file.bytes }], {
      formats: models,
      contentOf: (game) => this.shippedOf(findModel(game)!),
      isFolder: true,
      findFile: (reference, from) => findFileOnDisk(reference, join(this.folder, from)),
    });
    const unchecked = contents.pictures.filter(({ hash }) => !library.hasPicture(hash));
    const { readings } = withPicturesChecked({ ...contents, pictures: unchecked });
    const decoded = decodeText(file.bytes);
    const read = {
      readings,
      pictures: contents.pictures,
      text: 'text' in decoded ? decoded.text : '',
    };
    this.parsed.set(file, read);
    return read;
  }

  /** What ships, and those of the library's items that these files neither give nor have dropped. */
  private baseFor(
    model: ContentModel,
    readings: readonly Reading<object>[],
    { items, synced }: LibrarySide,
    faulty: ReadonlySet<string>,
  ): unknown {
    const { game } = model;
    const given = new Set(
      readings
        .flatMap(({ draft, kept }) => [
          ...itemsOf(model, draft ?? {}),
          ...itemsOf(model, kept ?? {}),
        ])
        .map((item) => refText({ game, kind: item.kind, id: item.value?.id })),
    );
    const stays = (key: string): boolean =>
      !given.has(key) && (!synced.has(key) || faulty.has(synced.get(key)!.file));
    const own = [...items.values()].filter(({ ref }) => ref.game === game);
    const shipped = this.shippedOf(model);
    if (!own.some(({ ref }) => stays(refText(ref)))) return shipped;
    const wholes = wholeItems(
      model,
      shipped,
      own.map(({ ref, value }) => ({ kind: ref.kind, value })),
    );
    const staying = wholes.filter((item) => stays(refText({ game, ...keyOf(item) })));
    return withItems(
      shipped,
      staying.flatMap((item) => parseItem(model, item).item ?? []),
    );
  }
}

/** Each item has one file, to which its changes are written. */
function repeatedSettings(
  model: ContentModel,
  readings: readonly Reading<object>[],
): FileDiagnostic[] {
  return Object.keys(model.settings).flatMap((key) => {
    const [first, ...others] = readings.filter(({ patches }) =>
      patches.some(({ path }) => path[0] === key),
    );
    return others.map(({ file }) =>
      fileError(file, `\`${key}\` is in ${first!.file} too; keep it in one file`),
    );
  });
}

const writings = new WeakMap<Reading<object>, { draft: string; kept: unknown }>();

/** `keptOf`, worked out again only if the draft has been respelled since. */
function writtenIn(reading: Reading<object>): unknown {
  const draft = JSON.stringify(reading.draft);
  if (writings.get(reading)?.draft !== draft)
    writings.set(reading, { draft, kept: keptOf(reading) });
  return writings.get(reading)!.kept;
}

function collect(
  model: ContentModel,
  reading: Reading<object>,
  file: ReadFile,
  state: FolderState,
): void {
  if (!reading.draft) return;
  const known = (file.known ??= new Map<string, Held>());
  let comments: PackText | undefined;
  const wholes = Object.keys({ ...model.kinds, ...model.settings }).flatMap((kind) =>
    listOf(reading.draft, kind),
  );
  itemsOf(model, writtenIn(reading)).forEach(({ kind, value: written }, at) => {
    const value = asWritten(model, kind, written).value as ItemValue;
    const ref = { game: model.game, kind, id: value.id };
    let item = known.get(refText(ref));
    if (!item || !sameData(item.value, value)) {
      if (file.text.includes('#')) comments ??= new PackText(model, file.text);
      item = held(ref, { value, text: comments?.textOf(ref) });
      known.set(refText(ref), item);
    }
    // Valid files come last, and so win over a faulty one that repeats an id.
    state.items.set(refText(ref), { ...item, file: reading.file });
    state.wholes.set(refText(ref), wholes[at]);
  });
}
