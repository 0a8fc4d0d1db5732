import {
  convertFiles,
  describeDamaged,
  favouring,
  FILE_LIMITS,
  fileError,
  isForHost,
  isMatchFile,
  isPicture,
  TOO_MUCH_UNPACKED,
  type Conversion,
} from '#shared/content';
import type { PackFile } from '#shared/content/packs/pack-contents';
import { isSheetFile } from '#shared/content/sheets/sheet';
import { asPackFile } from '#shared/content/sheets/sheet-source';
import { openSheets } from '#shared/content/sheets/sheet-files';
import { messageOf, sumOf } from '#shared/kernel';
import { loadParts } from '#shared/games/catalog';
import type { ImportFile, ImportResult, ImportJob, WorkerReply } from './job';

async function read({ path, file }: ImportFile): Promise<PackFile> {
  try {
    const read = { name: path, bytes: new Uint8Array(await file.arrayBuffer()) };
    return isSheetFile(path) ? asPackFile(read, await openSheets(read)) : read;
  } catch {
    throw new Error(`“${path}” could not be read; it may have been moved or changed`);
  }
}

/** The host decodes the pictures when they are added. This says beforehand which it would refuse. */
async function withPicturesChecked(conversion: Conversion, file: string): Promise<Conversion> {
  const problems = [...conversion.problems];
  for (const { hash, bytes } of conversion.pictures.filter(isPicture)) {
    await createImageBitmap(new Blob([bytes as BlobPart])).then(
      (bitmap) => bitmap.close(),
      () => problems.push(fileError(file, describeDamaged(conversion.pack, hash))),
    );
  }
  return { ...conversion, problems };
}

async function examine({ files, game, contents, assignments }: ImportJob): Promise<ImportResult> {
  const size = sumOf(files, ({ file }) => file.size);
  if (size > FILE_LIMITS.unpackedBytes) throw new Error(TOO_MUCH_UNPACKED);
  const all = await Promise.all(files.map(read));
  const others = all.filter(({ bytes }) => !isMatchFile(bytes));
  const formats = favouring(await loadParts('content'), game);
  const forLibrary = others.every((file) => isForHost(file, formats)) ? [] : others;
  return {
    forHost: all.filter((file) => !forLibrary.includes(file)).map(({ name }) => name),
    conversion: forLibrary[0]
      ? await withPicturesChecked(
          convertFiles(forLibrary, (id) => contents[id], { assignments, formats }),
          forLibrary[0].name,
        )
      : null,
  };
}

function reply(message: WorkerReply): void {
  postMessage(message);
}

addEventListener('message', ({ data }: MessageEvent<ImportJob>) => {
  examine(data).then(
    (result) => reply({ result }),
    (error: unknown) => reply({ failure: messageOf(error) }),
  );
});
