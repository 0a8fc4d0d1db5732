<script lang="ts">
  import Card from '../Card.svelte';
  import Aims from '../Aims.svelte';
  import type { BalanceSession } from '../session.svelte';
  import ChartCard from '../ChartCard.svelte';

  let { session }: { session: BalanceSession } = $props();
  const played = $derived(session.played(session.main));
  const stale = $derived(session.main.isStale);
</script>

{#if played}
  {const { tally, content, picks } = $derived(played)}
  <div class="charts">
    <div>
      <Card title="Against the aims" {stale}>
        <Aims measures={session.spec.measures(tally, content, picks)} />
      </Card>
    </div>
    {#each session.spec.charts(tally, content, picks) as chart (chart.id)}
      <div class={{ tall: chart.type !== 'amounts' }}><ChartCard {chart} {stale} /></div>
    {/each}
  </div>
{/if}

<style>
  .charts {
    columns: 3;
    column-gap: var(--space-2);
  }

  .charts > div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    max-height: 15.8rem;
    padding-bottom: var(--space-2);
    break-inside: avoid;
  }

  .tall {
    height: 15.8rem;
  }
</style>
