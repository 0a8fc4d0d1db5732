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
  /** Replaces the game's spec, to add choices that exist only in the UI. */
  spec?: SimulationSpec;
  /** Each replaces the standard tab with the same id, or is added after them. */
  tabs?: Tab[];
}
