import { requestSchemas, type Reply } from '#shared/protocol';
import { settingsIn } from '#electron/host/settings-service';
import { readStores } from '#electron/storage/library-reader';

/** Answers what Home needs straight from the saves. Undefined if the request must wait for the host. */
export function earlyReply(folder: string, method: unknown, params: unknown): Reply | undefined {
  try {
    const value = readStores(folder, 'matches', (stores) => {
      if (method === 'settings.get') return settingsIn(stores);
      if (method !== 'matches.list') return undefined;
      return stores.matches.list(requestSchemas[method].parse(params));
    });
    return value && { ok: true, value };
  } catch {
    // The host migrates older saves, and explains any other failure.
    return undefined;
  }
}
