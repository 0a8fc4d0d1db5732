import { fromBase64 } from '../../files/base64';
import { FILE_LIMITS, TOO_MUCH_UNPACKED } from '../../limits';
import { Cursor } from '../../reading/cursor';
import type { FileFinder, MapReport } from '../map-import';
import { readMapSource } from '../map-source';
import type { NamedBytes } from '../../files/named-bytes';
import { readPicture, type Picture } from '../../files/pictures';
import { quote } from '../../diagnostics';

/** The files that a map names. Each is read once, and one that is missing is only a warning. */
export class Attachments {
  private readonly parts = new Map<string, Cursor | null>();
  private readonly pictures = new Map<string, Picture | null>();
  private size = 0;

  constructor(
    private readonly findFile: FileFinder,
    private readonly report: MapReport,
  ) {}

  part(reference: Cursor, kind: 'tileset' | 'template'): Cursor | null {
    const loss =
      kind === 'tileset' ? 'its tiles have no terrain' : 'its objects go by their own names';
    return this.once(this.parts, reference, () => {
      const file = this.open(reference);
      const source = file && readMapSource(file);
      if (source?.root && source.format === 'part') return new Cursor(source, source.root);
      const [error] = source?.problems ?? [];
      const cause = error
        ? `cannot be read (line ${error.line}: ${error.message})`
        : `is not a ${kind}`;
      return this.warn(
        reference,
        `the ${kind} ${quote(reference.text())} ${file ? cause : 'is missing'}, so ${loss}`,
      );
    });
  }

  picture(reference: Cursor): Picture | null {
    return this.once(this.pictures, reference, () => {
      const isEmbedded = reference.text().startsWith('data:');
      const bytes = isEmbedded ? fromBase64(reference.text()) : this.open(reference)?.bytes;
      const picture = bytes && readPicture(bytes);
      if (picture) this.report.pictures.push(picture);
      const name = isEmbedded ? 'in the file' : quote(reference.text());
      const cause = bytes || isEmbedded ? 'is not PNG, JPEG or WebP' : 'is missing';
      return picture || this.warn(reference, `the image ${name} ${cause}, so it is not shown`);
    });
  }

  private once<Value>(
    known: Map<string, Value | null>,
    reference: Cursor,
    read: () => Value | null,
  ): Value | null {
    const key = `${reference.source.file}\n${reference.text()}`;
    if (!known.has(key)) known.set(key, read());
    return known.get(key) ?? null;
  }

  private open(reference: Cursor): NamedBytes | null {
    const file = this.findFile(reference.text(), reference.source.file);
    this.size += file?.bytes.length ?? 0;
    if (this.size > FILE_LIMITS.unpackedBytes) reference.fail(TOO_MUCH_UNPACKED);
    return file;
  }

  private warn(reference: Cursor, message: string): null {
    this.report.problems.push(reference.warning(message));
    return null;
  }
}
