<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { playerAt, wholeArmy, type Pile, type Player } from '#shared/games/kingdoms';
  import { listed } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import type { Device } from './device.svelte';

  /** What is asked of the player now, and the buttons that answer it. */
  interface Props {
    device: Device;
    me: Player;
    army: Pile;
    ontrade: () => void;
  }

  let { device, me, army = $bindable(), ontrade }: Props = $props();
  const { rules, view, session } = $derived(device);
  const asked = $derived(session.prompts.find(({ seat }) => seat === me.seat)?.kind);
  const everyone = $derived(wholeArmy(rules, me.hand));
  const isAllSent = $derived(army.length > 0 && army.length >= everyone.length);

  const ADVICE: Record<string, string> = {
    answer: 'Answer the offer',
    build_up: 'Upgrade and trade',
    battle: 'Form your army',
  };
  const awaited = $derived(listed(session.prompts.map(({ seat }) => playerAt(view, seat).name)));
  const advice = $derived(ADVICE[asked ?? ''] ?? `Waiting for ${awaited}`);

  const whyNotReady = $derived(asked === 'answer' ? 'Answer the offer first.' : null);
  const whyNotCommit = $derived(
    army.length === 0
      ? 'Choose cards from your hand first.'
      : device.whyNot({ type: 'commit', cards: army }),
  );

  /** When a phase takes away the button that had the focus, the heading gets it. */
  function catchFocus(heading: HTMLElement): void {
    void [view.phase, me.ready, asked];
    queueMicrotask(() => {
      if (document.activeElement === document.body) heading.focus({ preventScroll: true });
    });
  }
</script>

<div class="action-bar">
  <h2 tabindex="-1" aria-live="polite" {@attach catchFocus}>{advice}</h2>
  <div class="buttons">
    <Button label="Undo" disabledReason={session.whyNotUndo} onclick={() => session.undo()}>
      <Undo2 />
    </Button>
    {#if view.phase === 'build_up'}<Button onclick={ontrade}>Trade</Button>{/if}
    {#if me.ready}
      <Button onclick={() => device.play({ type: 'reconsider' })}>
        {view.phase === 'battle' ? 'Take it back' : 'Not ready'}
      </Button>
    {:else if view.phase === 'build_up'}
      <Button
        variant="primary"
        disabledReason={whyNotReady}
        onclick={() => device.play({ type: 'ready' })}
      >
        Ready for battle
      </Button>
    {:else}
      <Button
        disabledReason={everyone.length === 0 ? 'You have no creature to send.' : null}
        onclick={() => (army = isAllSent ? [] : everyone)}
      >
        {isAllSent ? 'Recall all' : 'Send all'}
      </Button>
      <Button
        tooltip="Field no army, and lose nothing"
        disabledReason={army.length > 0 ? 'Recall your army first.' : null}
        onclick={() => device.play({ type: 'commit', cards: [] })}
      >
        Sit out
      </Button>
      <Button
        variant="primary"
        disabledReason={whyNotCommit}
        onclick={() => device.play({ type: 'commit', cards: army })}
      >
        Commit army
      </Button>
    {/if}
  </div>
</div>

<style>
  .action-bar,
  .buttons {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: var(--space-2);
    min-width: 0;
  }
  h2 {
    flex: 1;
    min-width: 0;
    color: var(--accent);
    font-size: 1.1rem;
    text-align: center;
  }
  .buttons {
    flex: none;
  }
  @media (width < 760px) {
    .action-bar {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-1);
    }
    .buttons {
      flex-wrap: wrap;
      justify-content: center;
      gap: var(--space-1);
    }
    .buttons :global(button:not(.square)) {
      padding: 0 0.6em;
    }
  }
</style>
