<script lang="ts">
  import type { AdventureTypes } from '#shared/games/adventure';
  import { OpenMatch, type MatchSession } from '#renderer/match';
  import Replay from './Replay.svelte';

  let { matchId }: { matchId: string } = $props();
</script>

<OpenMatch {matchId} game="adventure">
  {#snippet children(session: MatchSession<AdventureTypes>)}
    {#key session}<Replay {session} />{/key}
  {/snippet}
</OpenMatch>
