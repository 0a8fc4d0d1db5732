import type { Component } from 'svelte';
import type { SimulationSpec } from '#shared/simulation';
import type { BalanceSession, SessionOptions } from './session.svelte';

export interface Tab {
  id: string;
  name: string;
  Body: Component<{ session: BalanceSession }>;
}

/** What a game adds to the Balance screen, through `GameUi.balance`. */
export interface GameBalance extends SessionOptions {
  /** Its spec, with choices that only a window can offer. */
  spec?: SimulationSpec;
  /** Each replaces the usual tab of its id, or else follows them. */
  tabs?: Tab[];
}
