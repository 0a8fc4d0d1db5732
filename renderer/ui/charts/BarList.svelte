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

<ul aria-label={label}>
  {#each bars as { name, note, values }, index (index)}
    <li>
      <span class="truncate" title={note ? `${name} (${note})` : name}>
        {name} <small>{note}</small>
      </span>
      <span class="bars" aria-hidden="true">
        {#each series as { name, colour }, at (name)}
          <i style:width="{(100 * (values[at] ?? 0)) / most}%" style:background={colour}></i>
        {/each}
      </span>
      {#each values as value, at (at)}
        <b class="numeric" style:color={series.length > 1 ? series[at]?.colour : undefined}>
          {written(value)}
        </b>
      {/each}
    </li>
  {:else}
    <li class="muted">{empty}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    font-size: var(--text-sm);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .truncate {
    flex: 0 0 52%;
  }

  small {
    color: var(--text-faint);
    font-size: var(--text-xs);
  }

  .bars {
    display: grid;
    flex: 1;
    gap: 1px;
    height: 0.75rem;
  }

  i {
    border-radius: 0 0.15rem 0.15rem 0;
    opacity: 0.88;
  }

  b {
    min-width: 2.2rem;
    font-weight: 600;
    text-align: right;
  }
</style>
