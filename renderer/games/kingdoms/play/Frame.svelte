<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The frame of a match or a replay: a title bar, a `main`, and perhaps a bar beneath. */
  let { children }: { children: Snippet } = $props();
</script>

<div class="room vstack gap-1">{@render children()}</div>

<style>
  .room {
    /* Cards are sized by this container, which a playtest's bar makes shorter than the window. */
    container-type: size;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    max-width: 112rem;
    height: 100%;
    margin: 0 auto;
    padding: var(--space-1) var(--space-2) var(--space-2);
  }
  .room > :global(main) {
    position: relative;
    display: grid;
    grid-template: minmax(min-content, 1fr) / minmax(0, 1fr);
    overflow: hidden auto;
  }
  @media (width < 600px) {
    .room {
      padding: var(--space-1);
    }
  }
</style>
