<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { seatName } from '#shared/games/companion';
  import type { Seat } from '#shared/kernel';
  import { getDevice } from '../device.svelte';

  let { done, waiting }: { done: Seat[]; waiting: Seat[] } = $props();
  const device = getDevice();
  const seats = $derived(device.view.seats.filter((seat) => [...done, ...waiting].includes(seat)));
</script>

<ul class="row" aria-label="Who is ready">
  {#each seats as seat (seat)}
    {const isDone = $derived(done.includes(seat))}
    <li class={['hstack gap-1 muted', 'text-sm', { isDone }]}>
      {#if isDone}<Check />{:else}<Hourglass />{/if}
      <bdi class="truncate">{seatName(device.view, seat)}</bdi>
      <span class="visually-hidden">{isDone ? 'is ready' : 'is not ready'}</span>
    </li>
  {/each}
</ul>

<style>
  li {
    position: relative;
    max-width: 12rem;
    padding: 0.15rem var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-round);
    background: var(--surface);
  }

  .isDone {
    border-color: var(--success);
    color: var(--success);
  }

  @media (width < 32rem) {
    ul.row.row {
      flex-wrap: nowrap;
      gap: var(--space-1);
      min-width: 0;
    }

    li {
      flex: 1 1 0;
      min-width: 0;
      max-width: max-content;
    }
  }
</style>
