<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A control under its name. The control names itself for screen readers. */
  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<div class="text-sm vstack-fit">
  <span class="text-xs muted" aria-hidden="true">{label}</span>
  {@render children()}
</div>

<style>
  div {
    gap: 0.15rem;
  }

  span {
    font-weight: 600;
  }

  div :global(:is(select, input[type='number'])) {
    width: 100%;
    height: 2.15rem;
    padding-block: 0;
  }
</style>
