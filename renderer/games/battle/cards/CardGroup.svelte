<script lang="ts">
  import type { Snippet } from 'svelte';
  import Problems from '#renderer/ui/Problems.svelte';

  /** A titled grid of cards. */
  interface Props {
    title: string;
    note?: string;
    reasons?: string[];
    /** The narrowest that a card may get. */
    cell?: string;
    /** Draws a card around each child. */
    boxed?: boolean;
    children: Snippet;
  }

  let { title, note, reasons = [], cell = '20rem', boxed, children }: Props = $props();
</script>

<div class="group" role="group" aria-label={title}>
  <header class="hstack gap-3">
    <h3 class="eyebrow">{title}</h3>
    {#if reasons.length > 0}<Problems {reasons} />{:else if note}<small class="text-sm muted">
        {note}
      </small>{/if}
  </header>
  <div class={['cards', { boxed }]} style:--cell={cell}>{@render children()}</div>
</div>

<style>
  .group:not(:first-child) {
    margin-top: var(--space-4);
  }

  header {
    min-height: 1.3rem;
    margin-bottom: var(--space-2);
  }

  h3 {
    flex: none;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--cell), 100%), 1fr));
    gap: 0.6rem;
  }

  .boxed > :global(*) {
    min-width: 0;
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--surface-raised);
  }
</style>
