<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import type { Snippet } from 'svelte';
  import { clamp } from '#shared/kernel/numbers';
  import Button from './Button.svelte';
  import IconButton from './IconButton.svelte';
  import Panel from './Panel.svelte';
  import { settings } from './settings.svelte';

  /** Steps through a stored match, by buttons, the arrow keys and the space bar. */
  interface Props {
    /** From 0 to `last`. */
    position: number;
    last: number;
    /** What one step is called. */
    unit?: string;
    /** In place of "Turn 3 of 20". */
    status?: string | null;
    /** A step is still being shown, so the next must wait. */
    busy?: boolean;
    /** Milliseconds between steps while it plays. */
    pause?: number;
    /** `isStep` if it is the next position, which may be animated. */
    onmove: (position: number, isStep: boolean) => void;
    /** Buttons at the far end. */
    children?: Snippet;
  }

  let {
    position,
    last,
    unit = 'Turn',
    status,
    busy,
    pause = 1200,
    onmove,
    children,
  }: Props = $props();
  let playing = $state(false);

  const atStart = $derived(position === 0 ? 'This is the start.' : null);
  const atEnd = $derived(position === last ? 'This is the end.' : null);

  function step(): void {
    if (position < last) onmove(position + 1, true);
    else playing = false;
  }

  function seek(to: number): void {
    playing = false;
    onmove(clamp(to, 0, last), false);
  }

  function toggle(): void {
    if (!playing && position === last) seek(0);
    playing = !playing;
  }

  $effect(() => {
    void position;
    if (!playing || busy) return undefined;
    const timer = setTimeout(step, pause / (settings.animationSpeed || 1));
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.target instanceof HTMLInputElement) return;
    if (event.key === 'ArrowRight') step();
    if (event.key === 'ArrowLeft') seek(position - 1);
    if (event.key === ' ' && !(event.target instanceof HTMLButtonElement)) toggle();
  }
</script>

<svelte:window {onkeydown} />

<Panel aria-label="Replay" padding="var(--space-2) var(--space-3)">
  <div class="hstack gap-2">
    <span class="eyebrow">Replay</span>
    <IconButton
      icon={ChevronFirst}
      label="To the start"
      disabledReason={atStart}
      onclick={() => seek(0)}
    />
    <Button
      data-repeats
      label="Previous {unit.toLowerCase()}"
      disabledReason={atStart}
      onclick={() => seek(position - 1)}
    >
      <StepBack />
    </Button>
    <Button variant="primary" label={playing ? 'Pause' : 'Play'} onclick={toggle}>
      {#if playing}<Pause />{:else}<Play />{/if}
    </Button>
    <Button data-repeats label="Next {unit.toLowerCase()}" disabledReason={atEnd} onclick={step}>
      <StepForward />
    </Button>
    <IconButton
      icon={ChevronLast}
      label="To the end"
      disabledReason={atEnd}
      onclick={() => seek(last)}
    />
    <input
      type="range"
      aria-label={unit}
      max={last}
      value={position}
      oninput={(event) => seek(event.currentTarget.valueAsNumber)}
    />
    <output class="numeric">{status ?? `${unit} ${position} of ${last}`}</output>
    {@render children?.()}
  </div>
</Panel>

<style>
  input {
    flex: 1;
    min-width: 0;
  }

  output {
    min-width: 7.5rem;
    font-weight: 600;
    text-align: center;
  }
</style>
