import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Picture } from '#shared/content';
import type { ContentModel } from '#shared/content/editing';
import { builtFile } from '#electron/storage/locations';
import { loadPack } from './content-files';

// Parsing and checking the shipped YAML takes most of a command's time, so the build does it once.

export interface Shipped<Content> {
  content: Content;
  pictures: Picture[];
}

interface Compiled<Content> {
  content: Content;
  pictures: (Omit<Picture, 'bytes'> & { bytes: string })[];
}

/** For each compiled file, its text. Each reader parses its own copy. */
const texts = new Map<string, string>();

/** Named by what the game's files hold, so that an edit of them never meets stale content. */
function compiledFile({ game }: ContentModel, dataDir: string): string {
  const hash = createHash('sha256');
  for (const { name, bytes } of loadPack(join(dataDir, game)).files)
    hash.update(basename(name)).update(bytes);
  return builtFile('main', `${game}-${hash.digest('hex').slice(0, 16)}.json`);
}

/** The shipped content as the build compiled it, or else as `read` gives it. */
export function compiledOr<Content>(
  model: ContentModel<Content>,
  dataDir: string,
  read: () => Shipped<Content>,
): Shipped<Content> {
  const file = compiledFile(model, dataDir);
  if (!texts.has(file))
    texts.set(file, existsSync(file) ? readFileSync(file, 'utf8') : textOf(read()));
  const { content, pictures } = JSON.parse(texts.get(file)!) as Compiled<Content>;
  return {
    content,
    pictures: pictures.map((picture) => ({
      ...picture,
      bytes: Buffer.from(picture.bytes, 'base64'),
    })),
  };
}

function textOf({ content, pictures }: Shipped<unknown>): string {
  const written = pictures.map((picture) => ({
    ...picture,
    bytes: Buffer.from(picture.bytes).toString('base64'),
  }));
  return JSON.stringify({ content, pictures: written });
}

/** Writes what has been read into the build. */
export function writeCompiled(): void {
  for (const [file, text] of texts) writeFileSync(file, text);
}
