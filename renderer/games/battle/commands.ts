import type { Item } from '#shared/content/editing';
import type { Difficulty } from '#shared/games/battle';
import { navigate } from '#renderer/ui';
import { legalHeroDrafts } from './heroes/printing';
import { library } from './library.svelte';
import { SETUP } from './routes';
import { choose } from './setup/choices';
import { startQuickBattle } from './setup/start';

// The menu commands that need the battle's content. `ui.ts` loads this file on first use.

export async function quickBattle(): Promise<void> {
  await startQuickBattle(await library.open());
}

/** Opens New battle at a boss and a level. */
export async function challenge(boss: string, difficulty: Difficulty): Promise<void> {
  const { scenarios } = await library.open();
  const home = scenarios.all.find(({ monsters }) => monsters[0]?.monster === boss);
  choose({
    ...(home && { scenario: home.id }),
    monster: home ? undefined : boss,
    map: undefined,
    difficulty,
  });
  navigate(SETUP);
}

export async function rosterDrafts(): Promise<Item[]> {
  return legalHeroDrafts(await library.open(), library.heroes);
}
