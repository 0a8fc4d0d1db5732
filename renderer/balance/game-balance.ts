import type { Component } from 'svelte';
import type { SimulationSpec, StudyResult } from '../../shared/simulation';
import type { Question } from './question';
import type { BalanceSession } from './session.svelte';

export interface Tab {
  id: string;
  name: string;
  Body: Component<{ session: BalanceSession }>;
}

/** What a game adds to the Balance screen. `games/NAME/balance/screen.ts` exports `load` for it. */
export interface GameBalance {
  /** Its spec, with choices that only a window can offer. */
  spec?: SimulationSpec;
  /** What is asked until the user asks something else. */
  question?: Question;
  /** Each replaces the usual tab of its id, or else follows them. */
  tabs?: Tab[];
  /** The portrait beside the headline rate. */
  icon?(session: BalanceSession): string | null | undefined;
  /** More figures beside a rate, by name. */
  figures?(result: StudyResult): Record<string, number>;
}

const LOADERS = import.meta.glob<{ load(): Promise<GameBalance> }>('../games/*/balance/screen.ts');

export async function loadGameBalance(game: string): Promise<GameBalance> {
  const module = await LOADERS[`../games/${game}/balance/screen.ts`]?.();
  return module?.load() ?? {};
}
