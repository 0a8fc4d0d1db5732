<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Lets fields flow into rows. */
  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.6rem var(--space-2);
  }
</style>
