import { untrack } from 'svelte';
import {
  estimateOf,
  tuneToTarget,
  type Estimate,
  type Probe,
  type Tuning,
} from '../../shared/simulation';
import type { LiveSimulation } from '../transport/live-simulation.svelte';
import type { Bench, Variation } from './bench.svelte';
import { stepsOf, valueOf, type NumberDial } from './dial';

/**
 * Tune to target, on show while it works. The values tried are a live simulation like any other,
 * so they are charted, stopped, rerun and exported with the rest.
 */
export class Search {
  readonly live: LiveSimulation;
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

  async start(dial: NumberDial, [from, to]: [number, number], target: number): Promise<void> {
    this.forget();
    this.live.restart();
    const { verdict, best, probes } = await tuneToTarget({
      from: stepsOf(dial, from),
      to: stepsOf(dial, to),
      current: stepsOf(dial, dial.value),
      target,
      estimate: (steps) =>
        this.#estimate(
          dial,
          steps.map((one) => valueOf(dial, one)),
        ),
    });
    const inValues = (probe: Probe): Probe => ({ ...probe, value: valueOf(dial, probe.value) });
    this.result = { verdict, best: inValues(best), probes: probes.map(inValues) };
  }

  forget(): void {
    this.#wake = null;
    this.#tried = [];
    this.result = null;
  }

  async #estimate(dial: NumberDial, values: number[]): Promise<Estimate[]> {
    const more = values.map((value) => ({ value, variation: this.#bench.variation(dial, value) }));
    this.#tried = [...this.#tried, ...more].sort((a, b) => a.value - b.value);
    await new Promise<void>((resolve) => (this.#wake = resolve));
    const unplayed = estimateOf({ wins: 0, runs: 0 });
    return values.map(
      (value) => this.#bench.estimate(this.live, this.values.indexOf(value)) ?? unplayed,
    );
  }
}
