<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Lies over the log, where it hides neither the board nor the odds. */
  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<div class="note vstack gap-1" role="status" aria-label={label}>{@render children()}</div>

<style>
  .note {
    position: absolute;
    inset: auto 0 0;
    max-height: 100%;
    padding: var(--space-2) var(--space-3);
    overflow: hidden;
    border: 1px solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--surface-raised);
    box-shadow: var(--shadow-md);
    font-size: 0.8rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
