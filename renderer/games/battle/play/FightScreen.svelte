<script lang="ts">
  import Fight from './Fight.svelte';
  import Opening from './Opening.svelte';
  import { MOVES_READ } from './session.svelte';

  let { matchId }: { matchId: string } = $props();
</script>

<Opening {matchId} recent={MOVES_READ}>
  {#snippet children(stored)}<Fight {stored} />{/snippet}
</Opening>
