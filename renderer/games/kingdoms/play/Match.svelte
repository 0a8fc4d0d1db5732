<script lang="ts">
  import { z } from 'zod';
  import { playerAt, type KingdomsEvent, type KingdomsTypes } from '#shared/games/kingdoms';
  import type { MatchSession } from '#renderer/match';
  import {
    Button,
    Cover,
    navigate,
    playSound,
    replayRoute,
    settings,
    type Sound,
  } from '#renderer/ui';
  import { MatchMemory } from '#renderer/match/match-memory.svelte';
  import { onUndo } from '#renderer/match/undo';
  import { startRematch } from '#renderer/match/starting';
  import { crestOf } from '../cards/looks';
  import FinalScore from '../reveal/FinalScore.svelte';
  import Reveal from '../reveal/Reveal.svelte';
  import { setHelpVariant } from '../help/variant.svelte';
  import TurnView from './TurnView.svelte';
  import { Device } from './device.svelte';
  import Frame from './Frame.svelte';

  import TitleBar from './TitleBar.svelte';
  import TurnTrack from './TurnTrack.svelte';

  let { session }: { session: MatchSession<KingdomsTypes> } = $props();
  // svelte-ignore state_referenced_locally
  const seen = new MatchMemory('battles-seen', session.id, z.int(), Infinity);
  // svelte-ignore state_referenced_locally
  const device = new Device(session, seen.value);
  const { rules } = device;
  const view = $derived(device.view);
  const battle = $derived(device.battle);
  const next = $derived(device.next);

  const COVER_TEXTS: Record<string, string> = {
    answer: 'An offer is waiting for your answer.',
    build_up: 'See your hand, upgrade and trade.',
    battle: 'Form your army in secret.',
  };

  const SOUNDS: Partial<Record<KingdomsEvent['type'], Sound>> = {
    upgraded: 'guard',
    offered: 'charm',
    battle_began: 'state',
    committed: 'step',
  };

  function playEventSounds(events: KingdomsEvent[]): void {
    const sounds = events.map((event) =>
      event.type === 'offer_closed' && event.offer.status === 'accepted'
        ? 'heal'
        : SOUNDS[event.type],
    );
    const sound = sounds.findLast(Boolean);
    if (sound) playSound(sound, settings.volume);
  }

  setHelpVariant(() => rules.variant);
  $effect(() => device.guardSecrets());
  $effect(() => void (seen.value = device.seenBattles.length));
  $effect(() => session.onStep(playEventSounds));
  $effect(() => session.onJump(() => device.forgetUndone()));
  $effect(() => onUndo(() => session.undo()));
</script>

<Frame>
  <TitleBar {session} chapter={battle ? 'battle' : view.phase}>
    <TurnTrack
      {rules}
      {view}
      battles={device.seenBattles}
      showing={battle}
      onwatch={(past) => device.rewatch(past)}
    />
  </TitleBar>
  <main>
    {#if battle}
      {#key battle.turn}
        <Reveal {rules} {view} {battle} oncontinue={() => device.leaveBattle()} />
      {/key}
    {:else if view.phase === 'over'}
      <FinalScore {rules} {view}>
        {#if session.isGuest}
          <p class="muted">If the host starts a rematch, you keep your seat.</p>
        {:else}
          <Button onclick={() => navigate(replayRoute(session.summary))}>Watch replay</Button>
          <Button
            variant="primary"
            size="lg"
            onclick={() => startRematch('start a rematch', session)}
          >
            Rematch
          </Button>
          <Button onclick={() => navigate({ screen: 'start', game: session.header.game })}>
            New game
          </Button>
        {/if}
      </FinalScore>
    {:else if next !== null}
      {const kind = $derived(session.prompts.find(({ seat }) => seat === next)?.kind ?? '')}
      <Cover
        name={playerAt(view, next).name}
        text={COVER_TEXTS[kind] ?? 'See your hand while the others decide.'}
        icon={crestOf(view, next).icon}
        colour={crestOf(view, next).colour}
        onreveal={() => device.take(next)}
      />
    {:else if device.me || session.seats.length === 0}
      {#key `${device.me?.seat} ${view.turn}`}<TurnView {device} />{/key}
    {/if}
  </main>
</Frame>
