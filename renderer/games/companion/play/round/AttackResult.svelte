<script lang="ts">
  import { untrack } from 'svelte';
  import {
    describeStrike,
    effectsFor,
    findFigure,
    nameOf,
    type Attack,
    type Figure,
  } from '#shared/games/companion';
  import { capitalised, listed } from '#shared/kernel';
  import { Button } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import FigureLine from '../figures/FigureLine.svelte';
  import { focusOnMount } from '../parts/focus';
  import EffectToggles from '../parts/EffectToggles.svelte';
  import Stepper from '../parts/Stepper.svelte';
  import ModifierCards from './ModifierCards.svelte';

  let { attack }: { attack: Attack } = $props();
  const device = getDevice();
  const results = $state(
    untrack(() => attack.strikes).map(({ figure, damage, conditions }) => ({
      figure,
      damage,
      conditions,
    })),
  );

  const step = $derived(device.view.turn?.steps?.[attack.step ?? -1]);

  /** The board is not tracked, so the players are reminded to move the target. */
  function shovesOf(target: Figure): string[] {
    return (['push', 'pull'] as const).flatMap((shove) => {
      if (step?.action !== 'attack' || step[shove] === 0) return [];
      return target.immunities.includes(shove)
        ? `Immune to ${shove}`
        : `${capitalised(shove)} ${step[shove]}`;
    });
  }

  function confirm(): void {
    void device.send({ type: 'confirm-attack', results: $state.snapshot(results) });
  }
</script>

{#each attack.strikes as strike, index (strike.figure)}
  {const target = $derived(findFigure(device.view, strike.figure))}
  {const result = $derived(results[index])}
  {#if target && result}
    <div class="stack strike" role="group" aria-label="Result for {nameOf(target)}">
      <FigureLine figure={target} />
      <div class="row outcome">
        <ModifierCards cards={strike.cards} />
        <Stepper
          label="Damage"
          of={nameOf(target)}
          value={result.damage}
          onstep={(by) => (result.damage += by)}
        />
      </div>
      <p class="muted text-sm">
        {describeStrike(strike)}
        {#each shovesOf(target) as shove (shove)}<span class="tag bright">{shove}</span>{/each}
      </p>
      <details open={strike.conditions.length > 0}>
        <summary class="text-sm">
          Conditions: {listed(result.conditions.map(capitalised)) || 'none'}
        </summary>
        <EffectToggles
          label="Conditions"
          offered={effectsFor(target)}
          bind:chosen={result.conditions}
        />
      </details>
    </div>
  {/if}
{/each}
<footer class="sticky-actions">
  <Button size="lg" {...device.button({ type: 'drop-attack' })}>Discard</Button>
  <Button variant="primary" size="lg" onclick={confirm} {@attach focusOnMount}>Confirm</Button>
</footer>

<style>
  div.stack.strike {
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
  }

  .outcome {
    justify-content: space-between;
  }

  summary {
    padding: var(--space-1) 0;
    cursor: pointer;
  }

  footer {
    grid-template-columns: auto 1fr;
    gap: var(--space-2);
  }
</style>
