<script lang="ts">
  import type { KingdomsTypes } from '#shared/games/kingdoms';
  import { OpenMatch, type MatchSession } from '#renderer/match';
  import Replay from './Replay.svelte';

  let { matchId }: { matchId: string } = $props();
</script>

<OpenMatch {matchId} game="kingdoms">
  {#snippet children(session: MatchSession<KingdomsTypes>)}<Replay {session} />{/snippet}
</OpenMatch>
