<script lang="ts">
  /** Sentences as the players will read them. */
  let { lines }: { lines: string[] } = $props();
</script>

{#if lines.length > 0}<p role="note" aria-label="Rules text">{lines.join(' ')}</p>{/if}

<style>
  p {
    padding: 0.4rem var(--space-2) 0.4rem 0.6rem;
    border-left: 0.2rem solid var(--brass-dark);
    border-radius: var(--radius-sm);
    background: var(--accent-soft);
    font-size: 0.8rem;
    line-height: 1.35;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
