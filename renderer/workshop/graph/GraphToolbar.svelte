<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Buttons that float in a corner of the graph. */
  interface Props {
    label: string;
    side: 'left' | 'right';
    children: Snippet;
  }

  let { label, side, children }: Props = $props();
</script>

<div role="group" aria-label={label} class={side}>{@render children()}</div>

<style>
  div {
    position: absolute;
    top: var(--space-2);
    z-index: 5;
    display: flex;
    padding: 0.12rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--surface);
    box-shadow: var(--shadow-sm);
  }

  .left {
    left: var(--space-2);
  }

  .right {
    right: var(--space-2);
  }
</style>
