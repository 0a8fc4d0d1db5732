<script lang="ts">
  import { untrack } from 'svelte';
  import { ATTRIBUTE_NAMES, ATTRIBUTES } from '#shared/games/battle';
  import { percent } from '#shared/kernel';
  import { Segmented } from '#renderer/ui';
  import { RateChart, RateList } from '#renderer/ui/charts';
  import type { BalanceSession } from '#renderer/balance/session.svelte';
  import Card from '#renderer/balance/Card.svelte';
  import { WINS } from '#renderer/balance/looks';
  import { reportOf } from '../reports';

  let { session }: { session: BalanceSession } = $props();
  let builds = $state<'alike' | 'random'>('alike');
  const live = untrack(() => session).watch(() => [{ label: 'Random builds', picks: { builds } }]);
  const report = $derived(reportOf(session.played(live)));
  const LISTS = [
    ['By weapon', 'weapons'],
    ['By armour', 'armor'],
    ['By class', 'classes'],
  ] as const;
</script>

<div class="builds vstack gap-2">
  <header class="hstack gap-4 text-sm">
    <p class="muted">
      Each fight is played by new random heroes.
      {#if report}
        They win <strong>{percent(report.rate)}</strong> in all, which the brass line marks. A coloured
        dot is clearly above or below it.
      {/if}
    </p>
    <Segmented
      label="Builds in a party"
      options={[
        { value: 'alike', label: 'All alike' },
        { value: 'random', label: 'Mixed party' },
      ]}
      value={builds}
      onchange={(value) => (builds = value)}
    />
  </header>
  {#each LISTS as [title, key] (key)}
    <Card {title} area={key} stale={live.isStale}>
      {#if report}<RateList label={title} rates={report[key]} mean={report.rate} />{/if}
    </Card>
  {/each}
  <div class="attributes vstack gap-2">
    {#each ATTRIBUTES as key (key)}
      {const scores = $derived(report?.attributes[key] ?? [])}
      <Card title="By {ATTRIBUTE_NAMES[key]}" stale={live.isStale}>
        <RateChart
          label="Win rate by {ATTRIBUTE_NAMES[key]}"
          shape="curve"
          steps={scores.map(({ id }) => id)}
          series={[{ ...WINS, estimates: scores }]}
        />
      </Card>
    {/each}
  </div>
</div>

<style>
  .builds {
    grid-template:
      'top top' auto
      'weapons armor' minmax(0, 1fr)
      'weapons classes' minmax(0, 1.15fr)
      'scores scores' minmax(9rem, 1.1fr) / 1fr 1fr;
    height: 100%;
  }

  header {
    grid-area: top;
    justify-content: space-between;
    padding-left: var(--space-1);
    line-height: 1.25;
  }

  .attributes {
    grid-area: scores;
    grid-template: minmax(0, 1fr) / repeat(4, minmax(0, 1fr));
  }
</style>
