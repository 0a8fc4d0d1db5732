<script lang="ts">
  import type { Snippet } from 'svelte';
  import { mergeTallies, stallsOf } from '#shared/simulation';
  import type { LiveSimulation } from '#renderer/transport/live-simulation.svelte';
  import { scrollable } from '#renderer/ui';
  import Problems from '#renderer/ui/Problems.svelte';
  import { written } from './looks';
  import ProgressLine from './ProgressLine.svelte';

  /** An editor's running estimate, with its progress, or why there is none. */
  interface Props {
    live: LiveSimulation;
    /** What one run is called. */
    noun: string;
    children: Snippet;
  }

  let { live, noun, children }: Props = $props();
  const tally = $derived(mergeTallies(live.progress.flatMap((study) => study?.tally ?? [])));
  const [stall] = $derived(live.isStale ? [] : stallsOf(tally));
</script>

<div class="balance" role="group" aria-label="Live balance" aria-busy={live.status === 'running'}>
  {#if live.failure}
    <div class="failure vstack gap-2 text-sm" role="status">
      <p class="muted">This {noun} cannot be simulated yet.</p>
      <Problems reasons={live.failure.split('\n').slice(0, 2)} gentle />
    </div>
  {:else}
    <div class={['chart', { stale: live.isStale }]} {@attach scrollable}>
      {@render children()}
    </div>
    <ProgressLine done={live.runsDone} wanted={live.runsWanted} />
    <small class="muted numeric truncate text-xs">
      Tactical bot, {written(live.runsDone)}
      {noun}s
    </small>
    {#if stall}<Problems reasons={[`${stall.runs} stalled: ${stall.reason}.`]} gentle />{/if}
  {/if}
</div>

<style>
  .balance {
    display: grid;
    grid-template: 7.5rem / minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
    min-height: 9rem;
  }

  .chart {
    overflow: hidden auto;
  }

  .failure {
    align-content: start;
    overflow: hidden auto;
  }
</style>
