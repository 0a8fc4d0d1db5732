<script lang="ts">
  import { capitalised } from '../../../../shared/games/battle';
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { onMount, untrack } from 'svelte';
  import { attempt, Button, navigate, Panel, settings } from '../../../ui';
  import { Reel } from './playback/reel.svelte';
  import { fetchFight, type StoredFight } from './stored';
  import Table from './table/Table.svelte';

  let { stored }: { stored: StoredFight } = $props();

  const PAUSE_BETWEEN_TURNS_MS = 350;
  const { codex, opened } = untrack(() => stored);
  const reel = new Reel(codex, opened.history.flat());
  const { playback } = reel;
  let summary = $state.raw(opened.summary);

  const atStart = $derived(reel.position === 0 ? 'This is the start.' : null);
  const atEnd = $derived(reel.position === reel.last ? 'This is the end.' : null);

  onMount(() => () => playback.skip());
  $effect(() => {
    if (!reel.playing || playback.busy) return undefined;
    const next = reel.position < reel.last ? () => reel.step() : () => reel.toggle();
    const timer = setTimeout(next, PAUSE_BETWEEN_TURNS_MS / (settings.animationSpeed || 1));
    return () => clearTimeout(timer);
  });

  async function reread(): Promise<void> {
    summary = (await attempt('read the fight', () => fetchFight(summary.id)))?.summary ?? summary;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.target instanceof HTMLInputElement) return;
    if (event.key === 'ArrowRight') reel.step();
    if (event.key === 'ArrowLeft') reel.seek(reel.position - 1);
    if (event.key === ' ' && !(event.target instanceof HTMLButtonElement)) reel.toggle();
  }
</script>

<svelte:window {onkeydown} />

<Table {codex} {playback} {summary} onrenamed={reread}>
  {#snippet dock()}
    <Panel aria-label="Replay" padding="var(--space-2) var(--space-3)">
      <div class="controls">
        <span class="eyebrow">Replay</span>
        <Button
          variant="ghost"
          label="To the start"
          disabledReason={atStart}
          onclick={() => reel.seek(0)}
        >
          <ChevronFirst />
        </Button>
        <Button
          label="Previous turn"
          disabledReason={atStart}
          onclick={() => reel.seek(reel.position - 1)}
        >
          <StepBack />
        </Button>
        <Button
          variant="primary"
          label={reel.playing ? 'Pause' : 'Play'}
          onclick={() => reel.toggle()}
        >
          {#if reel.playing}<Pause />{:else}<Play />{/if}
        </Button>
        <Button label="Next turn" disabledReason={atEnd} onclick={() => reel.step()}>
          <StepForward />
        </Button>
        <Button
          variant="ghost"
          label="To the end"
          disabledReason={atEnd}
          onclick={() => reel.seek(reel.last)}
        >
          <ChevronLast />
        </Button>
        <input
          type="range"
          aria-label="Turn"
          max={reel.last}
          value={reel.position}
          oninput={(event) => reel.seek(event.currentTarget.valueAsNumber)}
        />
        <output class="numeric">
          {playback.view.ending
            ? capitalised(playback.view.ending)
            : `Turn ${reel.position} of ${reel.last}`}
        </output>
        <Button onclick={() => navigate({ screen: 'fight', matchId: summary.id })}>
          {summary.outcome ? 'Result' : 'Continue the fight'}
        </Button>
      </div>
    </Panel>
  {/snippet}
</Table>

<style>
  .controls {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  input {
    flex: 1;
  }
  output {
    min-width: 7.5rem;
    font-weight: 600;
    text-align: center;
  }
</style>
