<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import MapPreview from './MapPreview.svelte';

  /** A map sunk into a briefing. It takes the height that its column has to spare. */
  let { minHeight, ...map }: ComponentProps<typeof MapPreview> & { minHeight: string } = $props();
</script>

<div class="well" style:flex-basis={minHeight}>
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
