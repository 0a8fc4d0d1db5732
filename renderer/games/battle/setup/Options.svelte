<script lang="ts">
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import type { ContentIndex } from '#shared/games/battle';
  import { counted } from '#shared/kernel';
  import { Button, Dialog, Switch } from '#renderer/ui';
  import Problems from '#renderer/ui/Problems.svelte';
  import { choices, choose } from './choices';

  let { lookup, seed = $bindable() }: { lookup: ContentIndex; seed: number | undefined } = $props();
  const formId = $props.id();
  let open = $state(false);
  let typed = $state('');

  const problem = $derived(
    /^\s*(-?\d{1,15})?\s*$/.test(typed) ? null : 'A seed is a whole number of up to 15 digits.',
  );

  function edit(): void {
    typed = String(seed ?? '');
    open = true;
  }

  function accept(event: SubmitEvent): void {
    event.preventDefault();
    seed = typed.trim() === '' ? undefined : Number(typed);
    open = false;
  }
</script>

<Switch
  label="Free undo"
  hint="Take back anything, even a draw"
  checked={choices.value.freeUndo}
  onchange={(freeUndo) => choose({ freeUndo })}
/>
<Switch
  label="Draw each turn"
  hint="House rule: {counted(lookup.rules.beads.turn_draw, 'bead')} every turn"
  checked={choices.value.drawEachTurn}
  onchange={(drawEachTurn) => choose({ drawEachTurn })}
/>
<Button variant="ghost" size="sm" onclick={edit}>
  <Sliders />Advanced{seed === undefined ? '' : `: seed ${seed}`}
</Button>

{#if open}
  <Dialog title="Advanced options" onclose={() => (open = false)}>
    <form class="vstack gap-2" id={formId} onsubmit={accept}>
      <label class="vstack gap-2">
        <span class="eyebrow">Seed</span>
        <input
          type="text"
          inputmode="numeric"
          placeholder="Random"
          aria-invalid={problem !== null}
          data-autofocus
          bind:value={typed}
        />
      </label>
      <Problems reasons={problem ? [problem] : []} />
      <p class="muted text-sm">
        The same seed and the same moves draw the same beads. Leave it empty for a fresh shuffle.
      </p>
    </form>
    {#snippet footer()}
      <Button variant="primary" type="submit" form={formId} disabledReason={problem}>Done</Button>
    {/snippet}
  </Dialog>
{/if}
