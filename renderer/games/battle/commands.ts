import { printSet } from './heroes/printing';
import { startQuickBattle } from './setup/start';
import { library } from './library.svelte';

// The menu's commands that need the boss battle's content. They are loaded when first given.

export async function quickBattle(): Promise<void> {
  await startQuickBattle(await library.open());
}

export async function printAndPlay(game: string): Promise<void> {
  printSet(await library.open(), library.heroes, game);
}
