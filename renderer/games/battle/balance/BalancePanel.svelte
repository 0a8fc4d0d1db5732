<script lang="ts">
  import { untrack } from 'svelte';
  import {
    battleModule,
    type BattleContent,
    type StudyPlan,
  } from '../../../../shared/games/battle';
  import type { Tally } from '../../../../shared/simulation';
  import { LiveSimulation } from '../../../transport/live-simulation.svelte';
  import Problems from '../heroes/Problems.svelte';
  import { heroCount, partySizes, written } from './looks';
  import PartySizeChart from './PartySizeChart.svelte';
  import ProgressLine from './ProgressLine.svelte';

  /** The win rate of a fight by party size, simulated afresh whenever a property changes. */
  interface Props extends Pick<StudyPlan, 'scenario' | 'monster' | 'map' | 'builds'> {
    /** With the draft merged in. Each edit gives a new object. */
    content: BattleContent;
    /** For each party size. */
    runs?: number;
    /** Hears of each new estimate. */
    onreport?: (tally: Tally, heroes: number) => void;
  }

  let { content, scenario, monster, map, builds, runs = 500, onreport }: Props = $props();
  const sizes = $derived(partySizes(content.rules.party.max_heroes));
  const intended = $derived(
    content.scenarios.find(({ id }) => id === (scenario ?? content.rules.quick_battle))
      ?.intended_heroes,
  );
  const live = new LiveSimulation(() => ({
    game: battleModule.id,
    content,
    studies: sizes.map((players) => {
      const plan = { scenario, monster, map, builds, players };
      return { label: heroCount(players), plan, runs, seed: 1 };
    }),
  }));
  const tallies = $derived(sizes.map((_, index) => live.tally(index)));
  const stalled = $derived(tallies.reduce((sum, one) => sum + (one?.outcomes.stalled ?? 0), 0));

  $effect(() => {
    tallies.forEach((tally, index) => untrack(() => tally && onreport?.(tally, index + 1)));
  });
</script>

<div class="balance" role="group" aria-label="Live balance" aria-busy={live.status === 'running'}>
  {#if live.failure}
    <div class="failure" role="status">
      <p class="muted">This fight cannot be simulated yet.</p>
      <Problems reasons={live.failure.split('\n').slice(0, 2)} gentle />
    </div>
  {:else}
    <div class={['chart', { stale: live.isStale }]}>
      <PartySizeChart {tallies} marked={intended} />
    </div>
    <ProgressLine done={live.runsDone} wanted={live.runsWanted} />
    <small class="muted numeric truncate">
      Tactical bot, {written(live.runsDone)} fights{stalled > 0 ? `, ${stalled} stalled` : ''}
    </small>
  {/if}
</div>

<style>
  .balance {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-1);
    height: 9rem;
  }

  .chart {
    transition: opacity var(--quick);
  }

  .stale {
    opacity: 0.45;
  }

  .failure {
    display: grid;
    align-content: start;
    gap: var(--space-2);
    overflow: hidden auto;
    font-size: var(--text-sm);
  }

  small {
    font-size: var(--text-xs);
  }
</style>
