import { compose, type Item } from '../../shared/editing';
import { battleModel } from '../../shared/editing/battle/model';
import type { BattleContent } from '../../shared/games/battle/schema';
import { dataFolder } from '../host/locations';
import { readLibrary } from '../storage/library-reader';

/** A library that cannot be read does not stop a command, which may not need it. */
function ownItems(folder: string): Item[] {
  try {
    return readLibrary(folder, battleModel.game);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    console.error(`warning: the library in ${folder} is left out: ${cause}`);
    return [];
  }
}

/** The content with the Workshop's saved items laid over it. */
export function withLibrary(base: BattleContent, data: string | undefined): BattleContent {
  const { content, setAside } = compose(battleModel, base, ownItems(dataFolder(data)));
  for (const [key, reason] of setAside) {
    console.error(`warning: ${key} of the library is left out: ${reason}`);
  }
  return content;
}
