<script lang="ts">
  import { inTableOrder } from '#shared/games/companion';
  import { getDevice } from './device.svelte';
  import FigureRow from './figures/FigureRow.svelte';

  const device = getDevice();
</script>

<ul aria-label="Figures">
  {#each inTableOrder(device.view) as figure (figure.id)}
    <li><FigureRow {figure} /></li>
  {:else}
    <li class="muted">Figures appear here once a scenario has begun.</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
</style>
