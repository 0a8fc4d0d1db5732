<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A titled part of one of the inspector's pages. */
  let { title, note, children }: { title?: string; note?: string; children: Snippet } = $props();
</script>

<section class="vstack-fit gap-2" aria-label={title}>
  {#if title}<h2 class="eyebrow">{title}</h2>{/if}
  {#if note}<p class="text-xs">{note}</p>{/if}
  {@render children()}
</section>

<style>
  section:not(:first-child) {
    margin-top: var(--space-3);
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }

  p {
    margin-top: -0.3rem;
    color: var(--text-faint);
    line-height: 1.3;
  }
</style>
