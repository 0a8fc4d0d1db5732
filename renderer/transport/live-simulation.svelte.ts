import { untrack } from 'svelte';
import { sumOf } from '#shared/kernel/numbers';
import { messageOf } from '#shared/kernel/words';
import type { Tally } from '#shared/simulation';
import {
  keyOfStudy,
  knownResults,
  simulate,
  type Progress,
  type SimulationRequest,
} from './simulations';

/** Debounce time: edits closer together than this start only one simulation. */
const SETTLE_MS = 80;

/**
 * Keeps simulating whatever `ask` returns, and cancels outdated runs. Create it during component
 * initialisation: it stops with the component.
 */
export class LiveSimulation<Plan = unknown> {
  /** The current request. */
  request = $state.raw<SimulationRequest<Plan> | null>(null);
  /** Holds the previous request's results until the first new estimate arrives. */
  progress = $state.raw<Progress>([]);
  isStale = $state(false);
  status = $state<'running' | 'done' | 'stopped' | 'failed'>('done');
  failure = $state<string | null>(null);
  #work = new AbortController();
  #key = '';

  constructor(ask: () => SimulationRequest<Plan> | null) {
    $effect.pre(() => {
      const request = ask();
      untrack(() => this.#follow(request));
    });
    $effect(() => () => this.#work.abort());
  }

  get runsDone(): number {
    if (this.isStale) return 0;
    return sumOf(this.progress, (study) => study?.tally.runs ?? 0);
  }

  get runsWanted(): number {
    const wanted = this.request?.studies.map(({ runs }, index) => {
      // A study that is stopped early is done before it has all its runs.
      const study = this.isStale ? undefined : this.progress[index];
      return study?.done ? study.tally.runs : runs;
    });
    return sumOf(wanted ?? [], (runs) => runs);
  }

  /** Null until the study has a run. */
  tally(index = 0): Tally | null {
    const tally = this.progress[index]?.tally;
    return tally && tally.runs > 0 ? tally : null;
  }

  /** The estimates so far stay visible. */
  stop(): void {
    if (this.status !== 'running') return;
    this.#work.abort();
    this.status = 'stopped';
    if (this.isStale) this.#show([]);
  }

  restart(): void {
    if (this.status === 'stopped' || this.status === 'failed') this.#begin(0);
  }

  #follow(request: SimulationRequest<Plan> | null): void {
    const before = this.request;
    const key = request?.studies.map(keyOfStudy).join() ?? '';
    const isSame = key === this.#key && request?.content === before?.content;
    this.request = request;
    this.#key = key;
    if (!isSame) this.#begin(before ? SETTLE_MS : 0);
  }

  #begin(delay: number): void {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    const { request } = this;
    const known = request ? knownResults(request) : [];
    this.failure = null;
    this.status = known.every(Boolean) ? 'done' : 'running';
    if (!request || this.status === 'done') return this.#show(known);
    this.isStale = true;
    setTimeout(() => void this.#run(request, signal), delay);
  }

  async #run(request: SimulationRequest, signal: AbortSignal): Promise<void> {
    try {
      const results = await simulate(request, signal, (progress) => {
        if (progress.some((study) => study?.tally.runs)) this.#show(progress);
      });
      if (signal.aborted) return;
      this.#show(results);
      this.status = 'done';
    } catch (error) {
      if (signal.aborted) return;
      this.#show([]);
      this.status = 'failed';
      this.failure = messageOf(error);
    }
  }

  #show(progress: Progress): void {
    this.progress = progress;
    this.isStale = false;
  }
}
