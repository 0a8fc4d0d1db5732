<script lang="ts">
  import { capitalised } from '#shared/kernel';

  /** A message of the checks, as a sentence, with what it quotes set apart. */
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
