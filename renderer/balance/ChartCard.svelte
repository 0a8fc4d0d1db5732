<script lang="ts">
  import { sumOf } from '#shared/kernel';
  import { estimateOf, medianOf, type Chart } from '#shared/simulation';
  import { BarList, Histogram, Legend, RateChart, RateList } from '#renderer/ui/charts';
  import Card from './Card.svelte';
  import { VERSIONS, WINS } from './looks';

  /** One of a game's charts: alone, or as version A beside the `other` of version B. */
  let { chart, other, stale }: { chart: Chart; other?: Chart; stale: boolean } = $props();
  const MOST_COLUMNS = 5;
  const charts = $derived(other ? [chart, other] : [chart]);
  const series = $derived(other ? VERSIONS : [WINS]);
  const label = $derived(chart.title);

  const rates = $derived(charts.map((one) => (one.type === 'rates' ? one.rates : [])));
  const rateNames = $derived([...new Set(rates.flat().map(({ name }) => name))]);
  const bars = $derived.by(() => {
    const lists = charts.map((one) => (one.type === 'amounts' ? one.amounts : []));
    const alike = Map.groupBy(lists.flat(), ({ name, note }) => JSON.stringify([name, note]));
    return [...alike.values()].map((amounts) => ({
      ...amounts[0]!,
      values: lists.map((list) => amounts.find((one) => list.includes(one))?.value ?? 0),
    }));
  });

  function overall(list: (typeof rates)[number]): number {
    const sum = (key: 'wins' | 'runs') => sumOf(list, (one) => one[key]);
    return estimateOf({ wins: sum('wins'), runs: sum('runs') }).rate;
  }
</script>

<Card title={chart.title} caption={other ? undefined : chart.note} {stale}>
  {#snippet actions()}{#if other}<Legend series={VERSIONS} />{/if}{/snippet}
  {#if chart.type === 'amounts'}
    <BarList {label} {bars} {series} empty="None." />
  {:else if chart.type === 'spread'}
    <div class="stack">
      {#each charts as one, at (at)}
        {const counts = $derived(one.type === 'spread' ? one.counts : [])}
        <Histogram
          label={other ? `${label} in version ${series[at]!.name}` : label}
          axis={chart.axis}
          series={[{ ...series[at]!, name: 'Share', counts }]}
          median={medianOf(counts)}
        />
      {/each}
    </div>
  {:else if rateNames.length <= MOST_COLUMNS}
    <RateChart
      {label}
      steps={rateNames}
      series={rates.map((list, at) => ({
        ...series[at]!,
        estimates: rateNames.map((name) => list.find((one) => one.name === name) ?? null),
      }))}
      target={chart.even}
    />
  {:else}
    <RateList
      {label}
      rates={rateNames.flatMap((name) =>
        rates.flatMap((list, at) => {
          const rate = list.find((one) => one.name === name);
          return rate ? { ...rate, name: other ? `${series[at]!.name}: ${name}` : name } : [];
        }),
      )}
      mean={chart.even ?? overall(chart.rates)}
    />
  {/if}
</Card>

<style>
  .stack {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
    height: 100%;
  }
</style>
