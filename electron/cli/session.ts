import { hasErrors, type Picture } from '../../shared/formats';
import type { BattleContent } from '../../shared/games/battle/schema';
import type { Problem } from '../../shared/protocol';
import { loadContent } from '../host/content';
import { loadFile } from '../host/content-files';
import { shippedDataDir } from '../host/locations';
import { withLibrary } from './library';
import { InputRefused, printProblems } from './output';

/** What every command takes, before or after its name. */
export type GlobalOptions = { json?: boolean; data?: string; pack: string[] };

/** Stops the command at an error; warnings are printed and it goes on. */
export function heed(problems: Problem[]): void {
  if (hasErrors(problems)) throw new InputRefused(problems);
  printProblems(problems);
}

export function loadWithPictures({ pack, data }: GlobalOptions): {
  content: BattleContent;
  pictures: Picture[];
} {
  const { content, pictures, problems } = loadContent({
    dataDir: shippedDataDir(),
    packs: pack,
    extend: (shipped) => withLibrary(shipped, data),
  });
  heed(problems);
  return { content, pictures };
}

export function loadCheckedContent(options: GlobalOptions): BattleContent {
  return loadWithPictures(options).content;
}

export function bytesOf(file: string): Uint8Array {
  const loaded = loadFile(file);
  if ('problem' in loaded) throw new InputRefused([loaded.problem]);
  return loaded.bytes;
}
