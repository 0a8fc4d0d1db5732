<script lang="ts">
  import Fight from './Fight.svelte';
  import Opening from './Opening.svelte';

  let { matchId }: { matchId: string } = $props();
</script>

<Opening {matchId}>
  {#snippet children(stored)}<Fight {stored} />{/snippet}
</Opening>
