<script lang="ts">
  import type { CompanionTypes } from '#shared/games/companion';
  import { OpenMatch, type MatchSession } from '#renderer/match';
  import Match from './Match.svelte';

  let { matchId }: { matchId: string } = $props();
</script>

<OpenMatch {matchId} game="companion" blind recent={120}>
  {#snippet children(session: MatchSession<CompanionTypes>)}
    {#key session}<Match {session} />{/key}
  {/snippet}
</OpenMatch>
