<script lang="ts" generics="Row extends Effect">
  import type { Snippet } from 'svelte';
  import { percent } from '#shared/kernel';
  import { signedPoints, type Effect } from '#shared/simulation';
  import { written } from './looks';

  /** Changes of a rate on one scale. One that may be chance shows its interval, and no figure. */
  interface Props {
    label: string;
    rows: Row[];
    /** The largest change that the scale must hold. */
    reach: number;
    name: Snippet<[Row]>;
    actions: Snippet<[Row]>;
  }

  let { label, rows, reach, name, actions }: Props = $props();
  const at = (change: number): string =>
    percent(0.5 + Math.max(-0.5, Math.min(0.5, change / reach / 2)), 1);
  const between = ({ interval }: Effect): string =>
    interval.map((end) => signedPoints(end, 0)).join(' to ');
</script>

<ul class="text-sm" aria-label={label}>
  {#each rows as row, index (index)}
    <li class={row.change > 0 ? 'gain' : 'loss'}>
      <span class="truncate">{@render name(row)}</span>
      <span
        class="scale"
        aria-hidden="true"
        title="95% interval of {written(row.runs)} paired runs"
      >
        {#if row.clear}
          <i
            class="bar"
            style:left={at(Math.min(0, row.change))}
            style:right={at(-Math.max(0, row.change))}
          ></i>
        {/if}
        <i class="interval" style:left={at(row.interval[0])} style:right={at(-row.interval[1])}></i>
      </span>
      <b class="numeric">{row.clear ? signedPoints(row.change, 0) : ''}</b>
      <small class="muted numeric text-xs">{between(row)}</small>
      <span class="actions hstack gap-1">{@render actions(row)}</span>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 2rem 4.6rem var(--actions-width, 0);
    align-items: center;
    gap: var(--space-2);
    min-height: 2rem;
    border-radius: var(--radius-sm);

    &:hover {
      background: var(--accent-soft);
    }
  }

  .gain {
    --colour: var(--hero);
  }

  .loss {
    --colour: var(--monster);
  }

  .scale {
    position: relative;
    align-self: stretch;
    background: linear-gradient(var(--line-strong), var(--line-strong)) center / 1px 100% no-repeat;
  }

  i {
    position: absolute;
    top: 50%;
    translate: 0 -50%;
  }

  .bar {
    height: 0.9rem;
    border-radius: 0.15rem;
    background: color-mix(in srgb, var(--colour) 70%, var(--surface));
  }

  .interval {
    height: 0.45rem;
    border: solid var(--text);
    border-width: 0 1px;
    background: linear-gradient(var(--text), var(--text)) center / 100% 1px no-repeat;
  }

  b,
  small {
    text-align: right;
    white-space: nowrap;
  }

  .actions {
    justify-content: end;
  }
</style>
