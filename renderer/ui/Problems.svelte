<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { withQuotes } from './toasts.svelte';

  interface Props {
    reasons: string[];
    /** Things still to do, rather than mistakes. */
    gentle?: boolean;
  }

  let { reasons, gentle = false }: Props = $props();
</script>

{#if reasons.length > 0}
  <ul class={{ gentle }}>
    {#each reasons as reason, index (index)}<li><CircleAlert />{withQuotes(reason)}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    color: var(--danger);
    font-size: var(--text-sm);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .gentle {
    color: var(--warning);
  }

  li {
    display: flex;
    gap: 0.4rem;
  }
</style>
