import { untrack } from 'svelte';
import {
  estimateOf,
  tuneToTarget,
  type Estimate,
  type NumberParameter,
  type Tuning,
} from '#shared/simulation';
import type { LiveSimulation } from '#renderer/transport/live-simulation.svelte';
import type { BalanceSession, Variation } from './session.svelte';

/**
 * A running search for the value that reaches a target rate. The values tried are an ordinary live
 * simulation, so they are charted, stopped, rerun and exported with the rest.
 */
export class Search {
  readonly live: LiveSimulation;
  result = $state.raw<Tuning | null>(null);
  #tried = $state.raw<{ value: number; variation: Variation }[]>([]);
  readonly values = $derived(this.#tried.map(({ value }) => value));
  readonly #session: BalanceSession;
  /** Resumes the search. An abandoned search is never resumed. */
  #wake: (() => void) | null = null;

  constructor(session: BalanceSession) {
    this.#session = session;
    this.live = session.watch(() => this.#tried.map(({ variation }) => variation));
    $effect(() => {
      const { status, progress } = this.live;
      if (status === 'done' && progress.length === this.#tried.length)
        untrack(() => this.#wake?.());
    });
  }

  async start(
    parameter: NumberParameter,
    [from, to]: [number, number],
    target: number,
  ): Promise<void> {
    this.forget();
    this.live.restart();
    const estimate = (values: number[]) => this.#estimate(parameter, values);
    this.result = await tuneToTarget({ from, to, current: parameter.value, target, estimate });
  }

  forget(): void {
    this.#wake = null;
    this.#tried = [];
    this.result = null;
  }

  async #estimate(parameter: NumberParameter, values: number[]): Promise<Estimate[]> {
    const more = values.map((value) => ({
      value,
      variation: this.#session.variation(parameter, value),
    }));
    this.#tried = [...this.#tried, ...more].sort((a, b) => a.value - b.value);
    await new Promise<void>((resolve) => (this.#wake = resolve));
    const unplayed = estimateOf({ wins: 0, runs: 0 });
    return values.map(
      (value) => this.#session.estimate(this.live, this.values.indexOf(value)) ?? unplayed,
    );
  }
}
