<script lang="ts">
  import Fight from './Fight.svelte';
  import FightLoader from './FightLoader.svelte';
  import { RECENT_MOVES } from './session.svelte';

  let { matchId }: { matchId: string } = $props();
</script>

<FightLoader {matchId} recent={RECENT_MOVES}>
  {#snippet children(match, lookup)}<Fight {match} {lookup} />{/snippet}
</FightLoader>
