<script lang="ts">
  import type { Snippet } from 'svelte';
  import { scrollable } from '#renderer/ui';

  interface Props {
    title: string;
    /** A unit or a hint, at the end of the title's line. */
    note?: string;
    /** A sentence under the content. */
    caption?: string;
    actions?: Snippet;
    /** A CSS grid area. */
    area?: string;
    /** The content is the result of an earlier request. */
    stale?: boolean;
    children: Snippet;
  }

  let { title, note, caption, actions, area, stale = false, children }: Props = $props();
</script>

<section aria-label={title} aria-busy={stale} style:grid-area={area}>
  <header class="hstack gap-2">
    <h3 class="eyebrow">{title}</h3>
    {#if note}<small class="truncate text-xs" title={note}>{note}</small>{/if}
    {@render actions?.()}
  </header>
  <div class={{ stale }} {@attach scrollable}>{@render children()}</div>
  {#if caption}<small class="caption text-xs">{caption}</small>{/if}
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
    justify-content: space-between;
    min-height: 2.1rem;
    padding: var(--space-1) var(--space-3);
  }

  header small {
    flex: 1;
    text-align: right;
  }

  .caption {
    padding: 0 var(--space-3) var(--space-2);
    line-height: 1.25;
  }

  small {
    color: var(--text-faint);
  }

  div {
    margin-bottom: var(--space-2);
    padding: 0 var(--space-3);
    overflow: hidden auto;
  }
</style>
