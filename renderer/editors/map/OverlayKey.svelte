<script lang="ts">
  import type { Shown } from './overlays';

  let { shown }: { shown: Shown } = $props();
</script>

<p role="status" aria-label="Overlay">
  <strong>{shown.summary}</strong>
  {#each shown.key as { tint: [red, green, blue], meaning } (meaning)}
    <span><i style:background="rgb({red} {green} {blue})"></i>{meaning}</span>
  {/each}
</p>

<style>
  p {
    position: absolute;
    bottom: 0;
    left: 50%;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 var(--space-3);
    width: max-content;
    max-width: 100%;
    padding: var(--space-1) var(--space-3);
    translate: -50% 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--surface-raised);
    box-shadow: var(--shadow-md);
    font-size: var(--text-xs);
    pointer-events: none;
  }

  span {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  i {
    width: 0.8rem;
    height: 0.8rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.2rem;
  }
</style>
