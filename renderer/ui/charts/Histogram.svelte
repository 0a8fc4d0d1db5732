<script lang="ts">
  import { nice, range, sum, ticks } from 'd3-array';
  import { percent } from '#shared/kernel/words';
  import Tooltip from '../Tooltip.svelte';
  import Plot from './Plot.svelte';
  import type { CountSeries } from './series';

  /** The share of runs with each whole value, the series stacked. */
  interface Props {
    label: string;
    axis: string;
    series: CountSeries[];
    median?: number;
  }

  let { label, axis, series, median }: Props = $props();
  const MOST_COLUMNS = 24;
  const MOST_LABELS = 9;
  /** The rare long tail shares the last column, so that it does not squeeze the rest. */
  const SHOWN_APART = 0.99;

  const all = $derived(series.flatMap(({ counts }) => counts).sort(([a], [b]) => a - b));
  const total = $derived(sum(all, ([, runs]) => runs));
  const columns = $derived.by(() => {
    let passed = 0;
    const first = all[0]?.[0] ?? 0;
    const last = all.find(([, runs]) => (passed += runs) >= SHOWN_APART * total)?.[0] ?? first;
    const width = Math.ceil((last - first + 1) / MOST_COLUMNS);
    return range(first, last + 1, width).map((from) => {
      const isOpen = from + width > last && (all.at(-1)?.[0] ?? 0) >= from + width;
      const holds = (value: number): boolean => value >= from && (isOpen || value < from + width);
      const shares = series.map(
        ({ counts }) => sum(counts, ([value, runs]) => (holds(value) ? runs : 0)) / (total || 1),
      );
      const step = `${from}${isOpen ? '+' : ''}`;
      const name = isOpen || width === 1 ? step : `${from} to ${from + width - 1}`;
      return { step, name, holds, shares };
    });
  });
  const top = $derived(nice(0, Math.max(0.05, ...columns.map(({ shares }) => sum(shares))), 3)[1]);
  const rules = $derived(ticks(0, top, 3).map((at) => ({ at: at / top, text: percent(at) })));
  const every = $derived(Math.ceil(columns.length / MOST_LABELS));
  const steps = $derived(columns.map(({ step }, index) => (index % every === 0 ? step : '')));
  const marked = $derived(columns.findIndex(({ holds }) => holds(Math.floor(median ?? -1))));
</script>

<Plot
  {label}
  {rules}
  {steps}
  {marked}
  axis={median === undefined ? axis : `${axis}, median ${median}`}
>
  <div class="columns">
    {#each columns as { name, shares }, index (index)}
      {const parts = $derived(series.map((one, at) => `${one.name} ${percent(shares[at]!, 1)}`))}
      {const text = $derived(`${axis} ${name}: ${parts.join(', ')}`)}
      <Tooltip {text}>
        <span
          class={['column', { marked: index === marked }, 'hstack']}
          role="img"
          aria-label={text}
        >
          {#each series as { name, colour }, at (name)}
            <i style:height={percent(shares[at]! / top, 2)} style:background={colour}></i>
          {/each}
        </span>
      </Tooltip>
    {/each}
  </div>
</Plot>

<style>
  .columns {
    position: absolute;
    inset: 0;
    display: flex;
  }

  .column {
    flex: 1 1 0;
    flex-direction: column-reverse;
  }

  .marked {
    background: var(--accent-soft);
  }

  i {
    width: min(80%, 2.4rem);
    opacity: 0.88;
  }
</style>
