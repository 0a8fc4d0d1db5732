<script lang="ts">
  import type { KingdomsTypes } from '#shared/games/kingdoms';
  import type { MatchSession } from '#renderer/match';
  import { attempt, Button, matchRoute, navigate, replayRoute } from '#renderer/ui';

  /** Where to go from a finished game. Only its owner can start another. */
  let { session }: { session: MatchSession<KingdomsTypes> } = $props();
  const { game } = $derived(session.header);
  let isStarting = false;

  async function rematch(): Promise<void> {
    if (isStarting) return;
    isStarting = true;
    const id = await attempt('start a rematch', () => session.rematch());
    isStarting = false;
    if (id) navigate(matchRoute({ game, id }));
  }
</script>

{#if session.isGuest}
  <p class="muted">If the host starts a rematch, you keep your seat.</p>
{:else}
  <Button onclick={() => navigate(replayRoute(session.summary))}>Watch replay</Button>
  <Button variant="primary" size="lg" onclick={rematch}>Rematch</Button>
  <Button onclick={() => navigate({ screen: 'start', game })}>New game</Button>
{/if}
