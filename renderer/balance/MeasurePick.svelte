<script lang="ts">
  import type { BalanceSession } from './session.svelte';
  import Pick from './Pick.svelte';

  /** Hidden when the game has only one rate. */
  let { session }: { session: BalanceSession } = $props();
</script>

{#if session.measures.length > 1}
  <Pick
    label="Rate to watch"
    options={session.measures}
    value={session.measure.id}
    onchange={(measure) => session.ask({ measure })}
  />
{/if}
