import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join, parse, posix } from 'node:path';
import {
  encodeText,
  pictureFileName,
  readAttachment,
  safeFileName,
  writePackYaml,
} from '#shared/content';
import { packOf } from '#shared/content/editing';
import { PackText } from '#shared/content/editing/pack-text';
import { withPictureNames } from '#shared/content/packs/named-pictures';
import { writeFileAtomically, type Storage } from '#electron/storage';
import type { LoadedFile } from '../content-files';
import { modelOf } from '../library';
import type { FolderReader } from './folder-reader';
import type { Step } from './sides';

/** `name`, or else the first of `name-2`, `name-3` and so on that `isFree` accepts. */
function freeName(stem: string, extension: string, isFree: (name: string) => boolean): string {
  const { name } = parse(safeFileName(stem, extension));
  for (let count = 1; ; count++) {
    const numbered = `${name}${count > 1 ? `-${count}` : ''}.${extension}`;
    if (isFree(numbered)) return numbered;
  }
}

/** Works out what the library's changes make of a project's files, and writes them. */
export class FolderWriter {
  private readonly taken: Set<string>;

  constructor(
    private readonly reader: FolderReader,
    private readonly pictures: Storage['pictures'],
  ) {
    // Some systems do not tell letter cases apart.
    this.taken = new Set([...reader.files.keys()].map((name) => name.toLowerCase()));
  }

  /** The file that holds the item, or a new one of its own. */
  fileFor({ file, theirs, ref: { game, kind, id } }: Step): string {
    if (theirs && file) return file;
    const place = Object.hasOwn(modelOf(game).kinds, kind) ? `${game}/${kind}/` : `${game}/`;
    const name =
      place + freeName(id, 'yaml', (each) => !this.taken.has((place + each).toLowerCase()));
    this.taken.add(name.toLowerCase());
    return name;
  }

  /** A file with the steps made in it, or null if nothing is left. Throws if they cannot be made. */
  edit(name: string, steps: readonly Step[]): LoadedFile | null {
    const model = modelOf(steps[0]!.ref.game);
    const edits = steps.map(({ ref, mine }) => {
      const value =
        mine && withPictureNames(mine.value, (hash) => this.namePicture(hash, name, ref.id));
      return { ...ref, saved: value ? { value, text: mine.text } : null };
    });
    const items = edits.flatMap(({ kind, saved }) => (saved ? { kind, value: saved.value } : []));
    const before = this.reader.get(name)?.text ?? writePackYaml(packOf(model, items), model);
    const text = new PackText(model, before).edited(edits, /\.json$/i.test(name));
    const old = this.reader.files.get(name);
    const ending = old && 'bytes' in old && old.bytes.includes(13) ? '\r\n' : '\n';
    return text === null ? null : { file: name, bytes: encodeText(text.replaceAll('\n', ending)) };
  }

  /** False if the file has changed since it was read. It is then left alone. */
  write(name: string, file: LoadedFile | null): boolean {
    const path = join(this.reader.folder, name);
    const old = this.reader.files.get(name);
    const exists = existsSync(path);
    const isAsRead =
      old && 'bytes' in old ? exists && readFileSync(path).equals(old.bytes) : !exists;
    if (!isAsRead) return false;
    if (file && 'bytes' in file) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileAtomically(exists ? realpathSync(path) : path, file.bytes);
      this.reader.files.set(name, file);
    } else {
      rmSync(path);
      this.reader.files.delete(name);
    }
    return true;
  }

  /** How a file names a picture. One that it does not name yet goes into `pictures`. */
  private namePicture(hash: string, file: string, itemId: string): string | null {
    const known = this.reader.get(file)?.pictures.find((each) => each.hash === hash);
    if (known) return 'reference' in known ? String(known.reference) : null;
    const bytes = this.pictures.get(hash);
    const picture = bytes && readAttachment(bytes);
    if (!picture) return null;
    const folder = join(this.reader.folder, 'pictures');
    const stem = parse(this.pictures.nameOf(hash) ?? `${itemId}.png`).name;
    const name = freeName(stem, parse(pictureFileName(picture)).ext.slice(1), (each) => {
      return !existsSync(join(folder, each)) || readFileSync(join(folder, each)).equals(bytes);
    });
    mkdirSync(folder, { recursive: true });
    if (!existsSync(join(folder, name))) writeFileAtomically(join(folder, name), bytes);
    return file.split('/').length <= 3
      ? name
      : posix.relative(posix.dirname(file), `pictures/${name}`);
  }
}
