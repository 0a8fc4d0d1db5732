<script lang="ts">
  import type { Bar, Series } from './series';

  /** Named amounts, each with one bar for each series. */
  interface Props {
    label: string;
    bars: Bar[];
    series: Series[];
    /** Shown when there are no bars. */
    empty: string;
  }

  let { label, bars, series, empty }: Props = $props();
  const most = $derived(Math.max(...bars.flatMap(({ values }) => values)) || 1);

  function written(value: number): string {
    return value > 0 && value < 0.005 ? '<0.01' : value.toFixed(value < 10 ? 2 : 1);
  }
</script>

<ul class="text-sm vstack-fit" aria-label={label}>
  {#each bars as { name, note, values }, index (index)}
    <li>
      <span class="truncate" title={note ? `${name} (${note})` : name}>
        {name} <small class="text-xs">{note}</small>
      </span>
      {#each values as value, at (at)}
        <b class="numeric" style:color={series.length > 1 ? series[at]?.colour : undefined}>
          {written(value)}
        </b>
      {/each}
      <span class="bars" aria-hidden="true">
        {#each series as { name, colour }, at (name)}
          <i style:width="{(100 * (values[at] ?? 0)) / most}%" style:background={colour}></i>
        {/each}
      </span>
    </li>
  {:else}
    <li class="muted">{empty}</li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.27rem;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.05rem var(--space-1);
    line-height: 1.25;
  }

  .truncate {
    flex: 1 1 0;
  }

  small {
    color: var(--text-faint);
  }

  .bars {
    display: grid;
    flex: 0 0 100%;
    grid-auto-rows: 0.3rem;
    gap: 1px;
    border-radius: 0.15rem;
    background: var(--surface-sunken);
  }

  i {
    border-radius: 0.15rem;
    opacity: 0.88;
  }

  b {
    min-width: 2.2rem;
    font-weight: 600;
    text-align: right;
  }
</style>
