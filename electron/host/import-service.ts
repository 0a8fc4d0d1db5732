import { isMatchFile, readMatchFile } from '#shared/content/packs/match-file';
import { fileError } from '#shared/content/diagnostics';
import { pictureTypeOf } from '#shared/content/files/pictures';
import type { ImportResult } from '#shared/protocol';
import { modules } from './catalog';
import { resume } from './live-matches';
import { progressOf } from './match-report';
import { hooksFor, type Service, type ServiceContext } from './service';
import { bytesOf } from './transfer';

const NOTHING: ImportResult = { matches: [], heroes: [], problems: [] };

export function importService(context: ServiceContext): Service<'files'> {
  const { storage, extensions, notify } = context;

  function importMatch(fileName: string, bytes: Uint8Array): ImportResult {
    const { value, problems } = readMatchFile(fileName, bytes, modules);
    if (!value || problems.some(({ severity }) => severity === 'error')) {
      return { ...NOTHING, problems };
    }
    const { name, pictures = [], ...stored } = value;
    const summary = storage.transaction(() => {
      for (const picture of pictures.map((base64) => Buffer.from(base64, 'base64'))) {
        if (pictureTypeOf(picture)) storage.pictures.put(picture);
      }
      const added = storage.matches.add(name, stored, progressOf(resume(stored).match));
      hooksFor(context, added.game).onCopy?.(added.id);
      return added;
    });
    notify({ type: 'changed', what: 'matches' });
    return { ...NOTHING, matches: [summary], problems };
  }

  return {
    'files.import'(file) {
      const bytes = bytesOf(file);
      if (isMatchFile(bytes)) return importMatch(file.name, bytes);
      for (const extension of extensions) {
        const result = extension.importFile?.(file.name, bytes);
        if (result) return result;
      }
      return { ...NOTHING, problems: [fileError(file.name, 'this is not an exported match')] };
    },
  };
}
