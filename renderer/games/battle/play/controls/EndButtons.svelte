<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Swords from '@lucide/svelte/icons/swords';
  import { attempt, Button, navigate } from '#renderer/ui';
  import { SETUP } from '../../routes';
  import type { FightSession } from '../session.svelte';

  let { session }: { session: FightSession } = $props();
  let starting = false;

  async function rematch(): Promise<void> {
    if (starting) return;
    starting = true;
    const { setup } = session.match.header;
    const matchId = await attempt('start a rematch', () =>
      session.match.rematch(setup, setup.title),
    );
    starting = false;
    if (matchId) navigate({ screen: 'match', game: 'battle', matchId });
  }
</script>

{#snippet replay()}
  <Button
    onclick={() => navigate({ screen: 'watch', game: 'battle', matchId: session.match.summary.id })}
  >
    <Play /> Watch replay
  </Button>
{/snippet}

{#if session.match.isGuest}
  <p class="muted text-sm">When the host moves on, you keep your seat.</p>
{:else if session.match.summary.parent}
  {const campaign = $derived(session.match.summary.parent)}
  {@render replay()}

  <Button
    variant="primary"
    onclick={() => navigate({ screen: 'match', game: 'campaign', matchId: campaign })}
  >
    {session.match.view.ending === 'victory' ? 'Continue the campaign' : 'Back to camp'}
  </Button>
{:else}
  <Button onclick={() => navigate({ screen: 'home' })}>Home</Button>
  <Button onclick={() => navigate(SETUP)}>New battle</Button>
  {@render replay()}
  <Button variant="primary" onclick={rematch}><Swords /> Rematch</Button>
{/if}

<style>
  p {
    align-self: center;
  }
</style>
