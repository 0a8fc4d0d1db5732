<script lang="ts">
  import Replay from './Replay.svelte';
  import Opening from './Opening.svelte';

  let { matchId }: { matchId: string } = $props();
</script>

<Opening {matchId}>
  {#snippet children(stored)}<Replay {stored} />{/snippet}
</Opening>
