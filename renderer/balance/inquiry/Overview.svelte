<script lang="ts">
  import Card from '../Card.svelte';
  import Aims from './Aims.svelte';
  import type { InquiryBench } from './bench.svelte';
  import ChartCard from './ChartCard.svelte';

  let { bench }: { bench: InquiryBench } = $props();
  const played = $derived(bench.played(bench.main));
  const stale = $derived(bench.main.isStale);
</script>

{#if played}
  {const { inquiry, tally, content, picks } = $derived(bench.answerOf(played))}
  <div class="charts">
    <Card title="Against the aims" {stale}>
      <Aims measures={inquiry.measures(tally, content, picks)} />
    </Card>
    {#each inquiry.charts(tally, content, picks) as chart (chart.id)}
      <ChartCard {chart} {stale} />
    {/each}
  </div>
{/if}

<style>
  .charts {
    display: grid;
    grid-auto-rows: max(13rem, calc(50% - var(--space-1)));
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
    height: 100%;
  }
</style>
