<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A statement on a tinted strip, with its buttons. `tone` is the name of a colour token. */
  let { tone = 'line-strong', children }: { tone?: string; children: Snippet } = $props();
</script>

<div class="hstack gap-2 break-anywhere" style:--tone="var(--{tone})">{@render children()}</div>

<style>
  div {
    min-height: 2.3rem;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    border-left: 0.2rem solid var(--tone);
    border-radius: var(--radius-sm);
    background: color-mix(in srgb, var(--tone) 12%, transparent);

    > :global(p) {
      flex: 1;
    }
  }
</style>
