<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Forward from '@lucide/svelte/icons/forward';
  import type { Seat } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import type { Device } from './device.svelte';
  import PlayerPanel from './PlayerPanel.svelte';

  let { device, ontrade }: { device: Device; ontrade: (seat: Seat) => void } = $props();
  const { rules, view, me, session } = $derived(device);

  const DOING: Record<string, string> = {
    answer: 'Has an offer',
    build_up: 'Building',
    battle: 'Mustering',
  };
</script>

<div class="rivals">
  {#each view.players.filter(({ seat }) => seat !== me?.seat) as player (player.seat)}
    {const prompt = $derived(session.prompts.find(({ seat }) => seat === player.seat))}
    {const done = $derived(view.phase === 'battle' ? 'Decided' : 'Ready')}
    <PlayerPanel
      {rules}
      {view}
      {player}
      status={DOING[prompt?.kind ?? ''] ?? done}
      isDone={!prompt}
    >
      {#if me && view.phase === 'build_up'}
        <Button size="sm" label="Trade with {player.name}" onclick={() => ontrade(player.seat)}>
          <ArrowLeftRight />
        </Button>
      {/if}
      {#if prompt && session.holds(player.seat)}
        <Button
          size="sm"
          label="Pass the device to {player.name}"
          onclick={() => device.passTo(player.seat)}
        >
          <Forward />
        </Button>
      {/if}
    </PlayerPanel>
  {/each}
</div>

<style>
  .rivals {
    display: flex;
    justify-content: center;
    gap: var(--space-2);
  }
  .rivals > :global(section) {
    flex: 0 1 26rem;
  }
  @media (width < 760px) {
    .rivals {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-1);
    }
  }
</style>
