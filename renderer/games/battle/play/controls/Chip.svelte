<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  /** A small toggle. */
  let { children, ...rest }: HTMLButtonAttributes = $props();
</script>

<button class="hstack gap-1 text-sm" {...rest}>{@render children?.()}</button>

<style>
  button {
    flex: none;
    min-height: 1.9rem;
    padding: 0 0.6rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-round);
    background: var(--surface-raised);
    font-weight: 600;
    white-space: nowrap;
    pointer-events: auto;
    &:hover {
      border-color: var(--accent);
    }
  }
  [aria-pressed='true'] {
    border-color: var(--brass-dark);
    background: var(--brass-sheen);
    color: var(--on-brass);
  }
  [aria-disabled='true'] {
    border-color: var(--line);
    background: var(--surface-sunken);
    color: var(--text-faint);
  }
</style>
