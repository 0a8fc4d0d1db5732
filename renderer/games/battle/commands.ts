import type { Item } from '#shared/content/editing';
import { legalHeroDrafts } from './heroes/printing';
import { library } from './library.svelte';
import { startQuickBattle } from './setup/start';

// The menu commands that need the battle's content. `ui.ts` loads this file on first use.

export async function quickBattle(): Promise<void> {
  await startQuickBattle(await library.open());
}

export async function rosterDrafts(): Promise<Item[]> {
  return legalHeroDrafts(await library.open(), library.heroes);
}
