<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Panel } from '#renderer/ui';

  /** A long form, with a preview beside it. */
  let { children, preview }: { children: Snippet; preview?: Snippet } = $props();
</script>

<div class="editor">
  <Panel scroll padding="var(--space-4)">{@render children()}</Panel>
  {@render preview?.()}
</div>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 56rem);
    grid-auto-flow: column;
    grid-auto-columns: clamp(17rem, 23vw, 23rem);
    justify-content: center;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-3);
  }
</style>
