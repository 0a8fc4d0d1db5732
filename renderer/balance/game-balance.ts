import type { Component } from 'svelte';
import type { SimulationSpec } from '#shared/simulation';
import type { BalanceSession, SessionOptions } from './session.svelte';

export interface Tab {
  id: string;
  name: string;
  Body: Component<{ session: BalanceSession }>;
}

/** What a game adds to the Balance screen. `games/NAME/balance/screen.ts` exports `load` for it. */
export interface GameBalance extends SessionOptions {
  /** Its spec, with choices that only a window can offer. */
  spec?: SimulationSpec;
  /** Each replaces the usual tab of its id, or else follows them. */
  tabs?: Tab[];
}

const LOADERS = import.meta.glob<{ load(): Promise<GameBalance> }>('../games/*/balance/screen.ts');

export async function loadGameBalance(game: string): Promise<GameBalance> {
  const module = await LOADERS[`../games/${game}/balance/screen.ts`]?.();
  return module?.load() ?? {};
}
