<script lang="ts">
  import type { BalanceSession } from './session.svelte';
  import Pick from './Pick.svelte';

  /** A game with one rate leaves nothing to pick. */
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
