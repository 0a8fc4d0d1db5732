<script lang="ts">
  import ClockFading from '@lucide/svelte/icons/clock-fading';
  import type { CostBead } from '#shared/games/battle';
  import Bead from '../../art/Bead.svelte';

  let { wheel, beads = [] }: { wheel: number; beads?: readonly CostBead[] } = $props();
</script>

<span class="cost numeric">
  <span class="wheel" role="img" aria-label="Wheel cost {wheel}"><ClockFading />{wheel}</span>
  {#each beads as colour, place (place)}<Bead {colour} size="1.15em" />{/each}
</span>

<style>
  .cost,
  .wheel {
    display: inline-flex;
    align-items: center;
    gap: 0.08em;
    font-weight: 750;
  }
  .wheel {
    margin-right: 0.1em;
    :global(svg.lucide) {
      width: 0.95em;
      height: 0.95em;
      opacity: 0.75;
    }
  }
</style>
