<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { IN_PLAY, levelOf } from '#shared/games/companion';
  import { ShareTable } from '#renderer/match';
  import { Button, navigate } from '#renderer/ui';
  import { getDevice } from './device.svelte';
  import Tools from './Tools.svelte';

  let { compact }: { compact: boolean } = $props();
  const device = getDevice();
  const { session } = device;
  const scenario = $derived(
    device.view.stage === 'scenario'
      ? undefined
      : device.lookup.scenarios.find(device.view.scenario),
  );
</script>

<header class="hstack gap-1">
  <Button
    variant="ghost"
    label={session.isGuest ? 'Seats' : 'Home'}
    onclick={() => navigate({ screen: 'home' })}
  >
    <ArrowLeft />
  </Button>
  <div class="grow">
    <h1 class="truncate">{scenario?.name ?? session.summary.name}</h1>
    {#if IN_PLAY.includes(device.view.stage)}
      <p class="eyebrow">Round {device.view.round} · Level {levelOf(device.view)}</p>
    {/if}
  </div>
  <Button
    label={compact ? 'Undo' : undefined}
    tooltip="Take back the last step, whoever made it (U)"
    disabledReason={session.whyNotUndo}
    onclick={() => device.undo()}
  >
    <Undo />{compact ? '' : 'Undo'}
  </Button>
  <ShareTable matchId={session.id} {compact} />
  {#if !compact}<Tools />{/if}
</header>

<style>
  header {
    flex: none;
    min-height: 3.4rem;
    padding: var(--space-1) var(--space-2);
  }

  h1 {
    font-size: clamp(1.05rem, 2.4vw, 1.5rem);
  }
</style>
