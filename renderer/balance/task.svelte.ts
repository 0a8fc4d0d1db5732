import { messageOf } from '#shared/kernel';
import type { Play } from '#shared/simulation';
import type { LiveSimulation } from '#renderer/transport/live-simulation.svelte';
import { playOnHost } from '#renderer/transport/simulations';

/** What the headline counts, stops and runs again. */
export type Work = Pick<
  LiveSimulation,
  'status' | 'failure' | 'runsDone' | 'runsWanted' | 'stop' | 'restart'
>;

/**
 * Work of many rounds, each chosen by the results so far. Finished rounds are cached, so a rerun
 * goes on from where it stopped. Create it during component initialisation.
 */
export class Task implements Work {
  status = $state<Work['status']>('done');
  failure = $state<string | null>(null);
  runsDone = $state(0);
  runsWanted = $state(0);
  #abort = new AbortController();
  #work: ((play: Play) => Promise<void>) | undefined;

  constructor() {
    $effect(() => () => this.#abort.abort());
  }

  start(work: (play: Play) => Promise<void>): void {
    this.drop();
    const { signal } = (this.#abort = new AbortController());
    this.#work = work;
    this.status = 'running';
    work(playOnHost(signal)).then(
      () => {
        if (!signal.aborted) [this.status, this.runsWanted] = ['done', this.runsDone];
      },
      (error: unknown) => {
        if (!signal.aborted) [this.status, this.failure] = ['failed', messageOf(error)];
      },
    );
  }

  drop(): void {
    this.#abort.abort();
    [this.status, this.failure, this.runsDone, this.runsWanted] = ['done', null, 0, 0];
  }

  stop(): void {
    if (this.status !== 'running') return;
    this.#abort.abort();
    this.status = 'stopped';
  }

  restart(): void {
    if (this.#work && (this.status === 'stopped' || this.status === 'failed'))
      this.start(this.#work);
  }
}
