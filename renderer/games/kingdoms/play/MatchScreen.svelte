<script lang="ts">
  import type { KingdomsTypes } from '#shared/games/kingdoms';
  import { OpenMatch, type MatchSession } from '#renderer/match';
  import Match from './Match.svelte';

  let { matchId }: { matchId: string } = $props();
</script>

<OpenMatch {matchId} game="kingdoms" blind>
  {#snippet children(session: MatchSession<KingdomsTypes>)}
    {#key session}<Match {session} />{/key}
  {/snippet}
</OpenMatch>
