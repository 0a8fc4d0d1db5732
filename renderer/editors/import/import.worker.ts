import { modelsFavouring } from '../../../shared/editing';
import {
  convertFiles,
  FILE_LIMITS,
  isHeroFile,
  isMatchFile,
  TOO_MUCH_UNPACKED,
  type NamedBytes,
} from '../../../shared/formats';
import { messageOf, sumOf } from '../../../shared/kernel';
import type { BroughtFile, ImportFindings, ImportJob, WorkerReply } from './job';

async function read({ path, file }: BroughtFile): Promise<NamedBytes> {
  try {
    return { name: path, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new Error(`“${path}” could not be read; it may have been moved or changed`);
  }
}

async function examine({ files, game, contents, assignments }: ImportJob): Promise<ImportFindings> {
  const size = sumOf(files, ({ file }) => file.size);
  if (size > FILE_LIMITS.unpackedBytes) throw new Error(TOO_MUCH_UNPACKED);
  const all = await Promise.all(files.map(read));
  const others = all.filter(({ bytes }) => !isMatchFile(bytes));
  // Heroes alone are for the roster. In a pack they are its ready-made ones.
  const formats = modelsFavouring(game);
  const forLibrary = others.every((file) => isHeroFile(file, formats)) ? [] : others;
  return {
    forHost: all.filter((file) => !forLibrary.includes(file)).map(({ name }) => name),
    conversion:
      forLibrary.length > 0
        ? convertFiles(forLibrary, (id) => contents[id], { assignments, formats })
        : null,
  };
}

function reply(message: WorkerReply): void {
  postMessage(message);
}

addEventListener('message', ({ data }: MessageEvent<ImportJob>) => {
  examine(data).then(
    (findings) => reply({ findings }),
    (error: unknown) => reply({ failure: messageOf(error) }),
  );
});
