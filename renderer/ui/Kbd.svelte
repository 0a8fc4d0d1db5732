<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<kbd class="muted">{@render children()}</kbd>

<style>
  kbd {
    display: inline-block;
    flex: none;
    min-width: 1.55em;
    padding: 0 0.35em;
    border: 1px solid var(--line-strong);
    border-bottom-width: 2px;
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
    font: 600 var(--text-xs) / 1.35 var(--font-text);
    text-align: center;
  }
</style>
