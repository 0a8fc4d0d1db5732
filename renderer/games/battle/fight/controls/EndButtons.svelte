<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Swords from '@lucide/svelte/icons/swords';
  import { attempt, Button, navigate } from '../../../../ui';
  import type { FightSession } from '../session.svelte';
  import { createRematch } from '../stored';

  let { session }: { session: FightSession } = $props();
  let starting = false;

  async function rematch(): Promise<void> {
    if (starting) return;
    starting = true;
    const matchId = await attempt('start a rematch', () => createRematch(session));
    starting = false;
    if (matchId) navigate({ screen: 'fight', matchId });
  }
</script>

{#if session.summary.parent}
  {const campaign = $derived(session.summary.parent)}
  <Button onclick={() => navigate({ screen: 'replay', matchId: session.summary.id })}>
    <Play /> Watch replay
  </Button>
  <Button variant="primary" onclick={() => navigate({ screen: 'campaign', matchId: campaign })}>
    {session.latest.view.ending === 'victory' ? 'Continue the campaign' : 'Back to camp'}
  </Button>
{:else}
  <Button onclick={() => navigate({ screen: 'home' })}>Home</Button>
  <Button onclick={() => navigate({ screen: 'setup' })}>New battle</Button>
  <Button onclick={() => navigate({ screen: 'replay', matchId: session.summary.id })}>
    <Play /> Watch replay
  </Button>
  <Button variant="primary" onclick={rematch}><Swords /> Rematch</Button>
{/if}
