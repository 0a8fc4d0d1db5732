<script lang="ts">
  import {
    EDGES,
    EFFECTS,
    effectsFor,
    nameOf,
    type Edge,
    type Effect,
    type Figure,
  } from '#shared/games/companion';
  import { capitalised, counted } from '#shared/kernel';
  import { Button, Segmented } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import FigureRow from '../figures/FigureRow.svelte';
  import EffectToggles from '../parts/EffectToggles.svelte';
  import Stepper from '../parts/Stepper.svelte';

  /** An attack on any number of enemies, with a modifier card for each. */
  let { enemies }: { enemies: Figure[] } = $props();
  const device = getDevice();
  const edges = $state<Record<string, Edge | undefined>>({});
  let value = $state(3);
  let pierce = $state(0);
  let conditions = $state.raw<Effect[]>([]);
  const targets = $derived(enemies.filter(({ id }) => edges[id]));
  const aims = $derived(targets.map(({ id }) => ({ figure: id, edge: edges[id] ?? 'normal' })));
  const offered = $derived(
    EFFECTS.filter(
      (effect) => targets.length === 0 || targets.some((one) => effectsFor(one).includes(effect)),
    ),
  );
  const drawing = $derived(device.button({ type: 'attack', value, pierce, conditions, aims }));
</script>

<div class="tiles" role="group" aria-label="Targets">
  {#each enemies as figure (figure.id)}
    {const edge = $derived(edges[figure.id])}
    <div class="target vstack-fit">
      <FigureRow
        {figure}
        pressed={edge !== undefined}
        onclick={() => (edges[figure.id] = edge ? undefined : 'normal')}
      />
      {#if edge}
        <Segmented
          label="Against {nameOf(figure)}"
          options={EDGES.map((one) => ({ value: one, label: capitalised(one) }))}
          value={edge}
          onchange={(chosen) => (edges[figure.id] = chosen)}
        />
      {/if}
    </div>
  {/each}
</div>
<EffectToggles label="Conditions that the attack gives" {offered} bind:chosen={conditions} />
<div class="row numbers">
  <Stepper label="Attack" {value} onstep={(by) => (value += by)} />
  <Stepper label="Pierce" value={pierce} onstep={(by) => (pierce += by)} />
  <Button
    variant="primary"
    onclick={drawing.onclick}
    disabledReason={aims.length > 0 ? drawing.disabledReason : 'Tap one or more targets first.'}
  >
    Draw for {counted(aims.length, 'target')}
  </Button>
</div>

<style>
  .tiles {
    --tile: 17rem;
  }

  .target {
    align-content: start;
    gap: 0.15rem;
  }

  div.row.numbers {
    align-items: end;
  }
</style>
