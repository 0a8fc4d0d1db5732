import { untrack } from 'svelte';
import type { Dial } from '../../../../shared/games/battle';
import {
  estimateOf,
  tuneToTarget,
  type Estimate,
  type Tuning,
} from '../../../../shared/simulation';
import type { Bench, Live, Variation } from './bench.svelte';

/**
 * Tune to target, on show while it works. The values tried are a live simulation like any other,
 * so they are charted, stopped, rerun and exported with the rest.
 */
export class Search {
  readonly live: Live;
  result = $state.raw<Tuning | null>(null);
  #tried = $state.raw<{ value: number; variation: Variation }[]>([]);
  readonly values = $derived(this.#tried.map(({ value }) => value));
  readonly #bench: Bench;
  /** Goes on with the search. One that is forgotten is never woken. */
  #wake: (() => void) | null = null;

  constructor(bench: Bench) {
    this.#bench = bench;
    this.live = bench.watch(() => this.#tried.map(({ variation }) => variation));
    $effect(() => {
      const { status, progress } = this.live;
      if (status === 'done' && progress.length === this.#tried.length)
        untrack(() => this.#wake?.());
    });
  }

  async start(dial: Dial, [from, to]: [number, number], target: number): Promise<void> {
    this.forget();
    this.live.restart();
    const estimate = (values: number[]): Promise<Estimate[]> => this.#estimate(dial, values);
    this.result = await tuneToTarget({
      from,
      to,
      current: Math.round(dial.value),
      target,
      estimate,
    });
  }

  forget(): void {
    this.#wake = null;
    this.#tried = [];
    this.result = null;
  }

  async #estimate(dial: Dial, values: number[]): Promise<Estimate[]> {
    const more = values.map((value) => ({ value, variation: this.#bench.variation(dial, value) }));
    this.#tried = [...this.#tried, ...more].sort((a, b) => a.value - b.value);
    await new Promise<void>((resolve) => (this.#wake = resolve));
    return values.map((value) => estimateOf(this.live.tally(this.values.indexOf(value))!));
  }
}
