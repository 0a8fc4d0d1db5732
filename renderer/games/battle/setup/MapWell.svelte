<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import MapPreview from '../play/MapPreview.svelte';

  /** A map sunk into a briefing. It takes the height that its column has to spare. */
  let { leastHeight, ...map }: ComponentProps<typeof MapPreview> & { leastHeight: string } =
    $props();
</script>

<div class="well" style:flex-basis={leastHeight}>
  <div><MapPreview {...map} /></div>
</div>

<style>
  .well {
    position: relative;
    flex: 1 0;
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
    box-shadow: var(--shadow-inset);
  }

  .well div {
    position: absolute;
    inset: var(--space-2);
  }
</style>
