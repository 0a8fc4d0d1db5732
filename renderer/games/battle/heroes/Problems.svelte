<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';

  let { reasons, id }: { reasons: string[]; id?: string } = $props();
</script>

{#if reasons.length > 0}
  <ul {id}>
    {#each reasons as reason, index (index)}<li><CircleAlert />{reason}</li>{/each}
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

  li {
    display: flex;
    gap: 0.4rem;
  }
</style>
