<script lang="ts">
  import {
    edgeOf,
    EDGES,
    nameOf,
    targetsOf,
    type Aim,
    type Figure,
    type Step,
  } from '#shared/games/companion';
  import { capitalised } from '#shared/kernel';
  import { getDevice } from '../device.svelte';
  import FigureLine from '../figures/FigureLine.svelte';
  import FigureRow from '../figures/FigureRow.svelte';

  let { actor, step, index }: { actor: Figure; step: Step; index: number } = $props();
  const device = getDevice();
  const ownEdge = $derived(edgeOf(actor, { edge: 'normal' }));
  const isRanged = $derived(step.action === 'attack' && step.range > 0);

  const aim = (aim: Aim): void => void device.send({ type: 'target', step: index, aim });
</script>

<div class="targets vstack-fit gap-2">
  {#if step.action === 'attack' && ownEdge !== 'normal'}
    <p class="muted text-sm">Its own {ownEdge} is counted in.</p>
  {/if}
  {#each targetsOf(device.view, step) as target (target.id)}
    {const figure = $derived(target.id)}
    {#if step.action === 'attack'}
      <div class="target" role="group" aria-label="Attack {nameOf(target)}">
        <FigureLine figure={target} />
        <div class="edges">
          {#each EDGES as edge (edge)}
            <button class={['key', edge]} onclick={() => aim({ figure, edge })}>
              {capitalised(edge)}
            </button>
          {/each}
          {#if isRanged}
            <button
              class="key disadvantage"
              onclick={() => aim({ figure, edge: 'normal', adjacent: true })}
            >
              Adjacent
            </button>
          {/if}
        </div>
      </div>
    {:else}
      <FigureRow figure={target} onclick={() => aim({ figure, edge: 'normal' })} />
    {/if}
  {/each}
</div>

<style>
  .targets {
    padding: var(--space-2) 0;
  }

  .target {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }

  .edges {
    display: flex;
    gap: var(--space-1);
  }

  .edges button.key {
    flex: 1 1 auto;
    min-height: 44px;
    padding: 0 0.2rem;
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .advantage {
    color: var(--success);
  }

  .disadvantage {
    color: var(--danger);
  }
</style>
