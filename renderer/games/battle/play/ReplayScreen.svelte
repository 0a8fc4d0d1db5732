<script lang="ts">
  import Replay from './Replay.svelte';
  import FightLoader from './FightLoader.svelte';

  let { matchId }: { matchId: string } = $props();
</script>

<FightLoader {matchId}>
  {#snippet children(match, lookup)}<Replay {match} {lookup} />{/snippet}
</FightLoader>
