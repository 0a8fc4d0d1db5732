<script lang="ts">
  import type { Bench } from './bench.svelte';
  import Pick from './Pick.svelte';

  /** A game with one rate leaves nothing to pick. */
  let { bench }: { bench: Bench } = $props();
</script>

{#if bench.measures.length > 1}
  <Pick
    label="Rate to watch"
    options={bench.measures}
    value={bench.measure.id}
    onchange={(measure) => bench.ask({ measure })}
  />
{/if}
