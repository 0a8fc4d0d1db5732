<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import StepBack from '@lucide/svelte/icons/step-back';
  import {
    beadsOnOffer,
    randomBead,
    startDraws,
    stateName,
  } from '#shared/games/battle/editing/monster';
  import { BEADS, countBeads, type Bead as Colour } from '#shared/games/battle';
  import { Random } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import { BEAD_LOOKS } from '#shared/games/battle/bead-looks';
  import Bead from '../../art/Bead.svelte';
  import type { MonsterEditorState } from './state.svelte';

  let { editor }: { editor: MonsterEditorState } = $props();
  const LOOK = { variant: 'ghost', size: 'sm' } as const;
  /** A larger bag shows one bead of each colour, with a count. */
  const MOST_SHOWN = 10;
  const random = new Random(Date.now() | 0);

  const now = $derived(editor.steps.at(-1) ?? startDraws(editor.phase));
  const drawn = $derived(editor.drawn.slice(0, editor.steps.length - 1));
  const size = $derived(countBeads(editor.phase.beads));
  const offer = $derived(beadsOnOffer(editor.phase, now));
  const isEmpty = $derived(countBeads(now.bag) === 0);
  const whyNotRewind = $derived(drawn.length === 0 ? 'Nothing has been drawn.' : null);
  const statusText = $derived.by(() => {
    const last = drawn.at(-1);
    if (size === 0) return 'With no beads, it repeats its start state.';
    if (!last) return 'Click a bead to follow it.';
    const step = `${BEAD_LOOKS[last].name}: ${stateName(editor.monster, now.state)}.`;
    return `${step} ${isEmpty ? 'Empty: the next draw refills it.' : `${countBeads(now.bag)} left.`}`;
  });

  function draw(colour: Colour): void {
    if (offer[colour] < 1) return;
    editor.drawn = [...drawn, colour];
    editor.select([]);
  }
</script>

<div class="draws vstack gap-2" role="group" aria-label="Draw by hand">
  <h2 class="eyebrow">Try</h2>
  <span class={['tray hstack', { empty: isEmpty }]}>
    {#each BEADS.filter((colour) => editor.phase.beads[colour] > 0) as colour (colour)}
      <button
        class="hstack"
        data-repeats
        aria-label="Draw {colour}, {now.bag[colour]} left"
        aria-disabled={offer[colour] < 1}
        title={offer[colour] < 1 ? `No ${colour} bead is left` : `Draw ${colour}`}
        onclick={() => draw(colour)}
      >
        {#each { length: size > MOST_SHOWN ? 1 : editor.phase.beads[colour] }, index (index)}
          <Bead {colour} size="1.15rem" spent={index >= now.bag[colour]} decorative />
        {/each}
        {#if size > MOST_SHOWN}<small class="numeric">{now.bag[colour]}</small>{/if}
      </button>
    {/each}
  </span>
  <p class="text-xs muted" role="status" aria-label="Latest draw" dir="auto" title={statusText}>
    {statusText}
  </p>
  <span class="buttons hstack">
    <Button
      size="sm"
      data-repeats
      tooltip="Draw a bead at random"
      disabledReason={size > 0 ? null : 'The bag has no beads.'}
      onclick={() => draw(randomBead(editor.phase, now, random))}
    >
      <Dices />Draw
    </Button>
    <Button
      {...LOOK}
      data-repeats
      label="Put the bead back"
      disabledReason={whyNotRewind}
      onclick={() => (editor.drawn = drawn.slice(0, -1))}
    >
      <StepBack />
    </Button>
    <Button
      {...LOOK}
      label="Start over"
      disabledReason={whyNotRewind}
      onclick={() => (editor.drawn = [])}
    >
      <RotateCcw />
    </Button>
  </span>
</div>

<style>
  .draws {
    grid-template-columns: 2.6rem auto minmax(0, 1fr) auto;
    align-items: center;
    padding: 0.4rem var(--space-2) var(--space-2) var(--space-3);
  }

  .tray {
    min-width: 3rem;
    height: 1.95rem;
    padding: 0 0.2rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-round);
    background: var(--surface-sunken);
    box-shadow: var(--shadow-inset);
  }

  .empty {
    border-style: dashed;
    border-color: var(--line-strong);
  }

  button {
    gap: 0.08rem;
    padding: 0.2rem;
    border-radius: var(--radius-round);
    outline-offset: -1px;
  }

  button:hover:not([aria-disabled='true']) {
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent);
  }

  p {
    max-height: 2.4em;
    overflow: hidden;
    line-height: 1.2;
  }
</style>
