<script lang="ts">
  import type { OverlayData } from './overlays';

  let { shown }: { shown: OverlayData } = $props();
</script>

<p class="text-sm" role="status" aria-label="Overlay">
  <strong class="truncate">{shown.summary}</strong>
  {#each shown.key as { tint: [red, green, blue], meaning } (meaning)}
    <span class="hstack gap-1"><i style:background="rgb({red} {green} {blue})"></i>{meaning}</span>
  {/each}
</p>

<style>
  p {
    display: flex;
    justify-content: center;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    white-space: nowrap;
  }

  i {
    width: 0.8rem;
    height: 0.8rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.2rem;
  }
</style>
