<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock-3';
  import type { CostBead } from '#shared/games/battle/schema';
  import Bead from '../art/Bead.svelte';

  let { wheel, beads = [] }: { wheel: number; beads?: readonly CostBead[] } = $props();
</script>

<span class="cost">
  {#each beads as colour, index (index)}<Bead {colour} size="1.15rem" />{/each}
  <span class="wheel numeric" role="img" aria-label="Wheel cost {wheel}" title="Wheel cost">
    <Clock />{wheel}
  </span>
</span>

<style>
  .cost,
  .wheel {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.18rem;
  }

  .wheel {
    margin-left: 0.15rem;
    padding: 0 0.4rem 0 0.25rem;
    border-radius: var(--radius-round);
    background: var(--accent-soft);
    color: var(--accent);
    font: 700 0.8rem / 1.5 var(--font-text);
  }
</style>
