import { hasErrors, type Picture } from '#shared/content';
import type { FileDiagnostic } from '#shared/protocol';
import { ContentStore } from '#electron/host/content';
import { loadFile } from '#electron/host/content-files';
import { modelOf } from '#electron/host/library';
import { shippedDataDir } from '#electron/storage/locations';
import { projectPictures, withLibrary } from './library';
import { InputRefused, printProblems } from './output';

/** What every command takes, before or after its name. */
export type GlobalOptions = { json?: boolean; data?: string; pack: string[] };

/** Stops the command at an error; warnings are printed and it goes on. */
export function reportOrStop(problems: FileDiagnostic[]): void {
  if (hasErrors(problems)) throw new InputRefused(problems);
  printProblems(problems);
}

/** Each game's shipped content, with the library and then every `--pack` laid over it. */
export function openContent({ pack, data }: GlobalOptions): ContentStore {
  const store = new ContentStore({
    dataDir: shippedDataDir(),
    packs: pack,
    extend: (model, shipped) => withLibrary(model, shipped, data),
  });
  reportOrStop(store.problems);
  return store;
}

export function loadGameContent(
  options: GlobalOptions,
  game: string,
): { content: unknown; pictures: Picture[] } {
  const store = openContent(options);
  const model = modelOf(game);
  return {
    content: store.withPacks(model),
    pictures: [...store.picturesShippedWith(model), ...store.pictures, ...projectPictures()],
  };
}

export function bytesOf(file: string): Uint8Array {
  const loaded = loadFile(file);
  if ('problem' in loaded) throw new InputRefused([loaded.problem]);
  return loaded.bytes;
}
