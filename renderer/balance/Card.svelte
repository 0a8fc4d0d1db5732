<script lang="ts">
  import type { Snippet } from 'svelte';
  import { scrollable } from '../ui';

  interface Props {
    title: string;
    /** A unit or a hint, at the end of the title's line. */
    note?: string;
    actions?: Snippet;
    /** A CSS grid area. */
    area?: string;
    /** What it shows answers an earlier question. */
    stale?: boolean;
    children: Snippet;
  }

  let { title, note, actions, area, stale = false, children }: Props = $props();
</script>

<section aria-label={title} aria-busy={stale} style:grid-area={area}>
  <header>
    <h3 class="eyebrow">{title}</h3>
    {#if note}<small class="truncate" title={note}>{note}</small>{/if}
    {@render actions?.()}
  </header>
  <div class={{ stale }} {@attach scrollable}>{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: color-mix(in srgb, var(--surface-raised) 45%, var(--surface));
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    height: 2.1rem;
    padding: 0 var(--space-3);
  }

  h3 {
    white-space: nowrap;
  }

  small {
    color: var(--text-faint);
    font-size: var(--text-xs);
  }

  div {
    margin-bottom: var(--space-2);
    padding: 0 var(--space-3);
    overflow: hidden auto;
    transition: opacity var(--quick);
  }

  .stale {
    opacity: 0.45;
  }
</style>
