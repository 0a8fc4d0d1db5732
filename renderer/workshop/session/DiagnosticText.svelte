<script lang="ts">
  import { capitalised } from '#shared/kernel';

  /** A diagnostic's message as a sentence, with its quoted parts in bold. */
  let { text }: { text: string } = $props();
</script>

{#each capitalised(text).split('`') as part, index (index)}
  {#if index % 2 === 1}<b>{part}</b>{:else}{part}{/if}
{/each}

<style>
  b {
    font-weight: 650;
  }
</style>
