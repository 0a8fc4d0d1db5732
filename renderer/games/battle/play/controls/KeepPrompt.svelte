<script lang="ts">
  import { pendingKeep } from '#shared/games/battle';
  import { counted } from '#shared/kernel';
  import type { Camera } from '#renderer/board/camera';
  import { Button, hotkeyOf } from '#renderer/ui';
  import Bead from '../../art/Bead.svelte';
  import type { Choices } from '../input/choices';
  import type { InputController } from '../input/controller.svelte';
  import PromptCard from './PromptCard.svelte';

  /** Asks which of the beads just drawn stay in the hand. */
  let {
    controller,
    choices,
    camera,
  }: { controller: InputController; choices: Choices; camera?: Camera } = $props();

  const { drawn, count } = $derived(pendingKeep(choices.view) ?? { drawn: [], count: 0 });
  /** It starts from all or none, whichever is fewer clicks from an answer. */
  let kept = $derived(drawn.map(() => count > drawn.length / 2));
  const beads = $derived(drawn.filter((_, place) => kept[place]));
  const excess = $derived(beads.length - count);

  function toggle(place: number): void {
    kept = kept.with(place, !kept[place]);
  }

  function keep(): void {
    if (excess === 0) controller.send({ type: 'keep', beads });
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = hotkeyOf(event);
    if (drawn[Number(key) - 1]) toggle(Number(key) - 1);
    if (key === 'ENTER' && !(event.target instanceof HTMLButtonElement) && !controller.advised)
      keep();
  }
</script>

<svelte:window {onkeydown} />

<PromptCard
  {controller}
  {choices}
  {camera}
  label="Beads to keep"
  title="keeps {count} of {drawn.length}"
>
  <div class="beads hstack wrap gap-1">
    {#each drawn as colour, place (place)}
      <button
        class="ring-toggle"
        aria-pressed={kept[place]}
        aria-keyshortcuts={place < 9 ? String(place + 1) : undefined}
        onclick={() => toggle(place)}
      >
        <Bead {colour} size="2.2rem" spent={!kept[place]} />
      </button>
    {/each}
  </div>
  <Button
    variant="primary"
    size="sm"
    disabledReason={excess === 0 ? null : `Keep exactly ${counted(count, 'bead')}.`}
    onclick={keep}
  >
    {#if excess === 0}Keep these{:else if excess > 0}Choose {excess} to discard{:else}Choose {-excess}
      to keep{/if}
  </Button>
</PromptCard>

<style>
  .beads {
    justify-content: center;
  }
</style>
