<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Content with a sidebar. On narrow screens the sidebar's parts go above and below. */
  let { children, side }: { children: Snippet; side: Snippet } = $props();
</script>

<div class="layout vstack gap-2">
  {@render children()}
  <div class="side">{@render side()}</div>
</div>

<style>
  .layout {
    grid-template-columns: minmax(0, 1fr) 16.5rem;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    contain: size;
  }
  @media (width < 1000px) {
    .layout {
      display: flex;
      flex-direction: column;
    }
    .side {
      display: contents;
    }
  }
</style>
