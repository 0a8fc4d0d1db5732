<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import {
    describeResolvedAction,
    isAutomatic,
    targetsOf,
    type Figure,
  } from '#shared/games/companion';
  import { Icon } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import { ACTION_ICONS } from '../looks';
  import Area from '../parts/Area.svelte';
  import Targets from './Targets.svelte';

  let { figure }: { figure: Figure } = $props();
  const device = getDevice();
  const steps = $derived(device.view.turn?.steps ?? []);
  const next = $derived(steps.findIndex(({ status }) => status === 'open'));
  /** Targets are shown early: tapping one checks off the steps before it. */
  const aiming = $derived(steps.findIndex((step) => targetsOf(device.view, step).length > 0));
</script>

{#if steps.length > 0}
  <ol class="stack" aria-label="Steps">
    {#each steps as step, index (index)}
      {const isOpen = $derived(step.status === 'open')}
      <li>
        <button
          class={['hstack gap-2 box-raised', 'step', step.status, { next: index === next }]}
          role="checkbox"
          aria-checked={!isOpen}
          aria-disabled={!isOpen}
          onclick={() => isOpen && device.send({ type: 'step', figure: figure.id, step: index })}
        >
          <span class="number text-sm">
            {#if isOpen}{index + 1}{:else}<Check />{/if}
          </span>
          <Icon name={ACTION_ICONS[step.action]} size="1.4em" />
          <span class="grow">{describeResolvedAction(step)}</span>
          {#if step.action === 'attack' && step.area}<Area area={step.area} />{/if}
          {#if step.status === 'prevented'}
            <span class="tag">Prevented</span>
          {:else if isAutomatic(step)}
            <span class="tag">Automatic</span>
          {:else if isOpen && step.action === 'summon'}
            <span class="tag">Tap to summon</span>
          {/if}
        </button>
        {#if index === aiming}<Targets actor={figure} {step} {index} />{/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol.stack.stack {
    gap: var(--space-1);
  }

  .step {
    width: 100%;
    min-height: 2.8rem;
    padding: var(--space-1) var(--space-2);
    font-size: 1.08rem;
    font-weight: 620;
  }

  .next,
  .open:hover {
    border-color: var(--accent);
  }

  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border: 2px solid currentColor;
    border-radius: 50%;
    color: var(--accent);
  }

  .done,
  .prevented {
    background: var(--surface-sunken);
    color: var(--text-muted);
  }

  .done .number {
    color: var(--success);
  }

  .prevented .grow {
    text-decoration: line-through;
  }
</style>
