<script lang="ts">
  import {
    abilityCard,
    hasCondition,
    resolvedActionsOf,
    describeConsumes,
    describeResolvedAction,
    isPrevented,
    nameOf,
    roundOrder,
    type Slot,
  } from '#shared/games/companion';
  import { getDevice } from '../device.svelte';
  import Standee from '../parts/Standee.svelte';

  const NOTES: Partial<Record<Slot['status'], string>> = {
    acted: 'Done',
    skipped: 'Stunned',
    arriving: 'Acts from the next round',
  };

  const device = getDevice();

  function planOf({ figure, group, status }: Slot): string {
    if (status === 'waiting' && hasCondition(figure, 'stun')) return 'Stunned';
    const actions = resolvedActionsOf(device.position, figure).filter(
      (action) => !isPrevented(figure, action),
    );
    const pending = group.kind === 'monster' && !group.gainers;
    const chances = pending
      ? describeConsumes(device.lookup, abilityCard(device.lookup, group.type, group.card))
      : [];
    return NOTES[status] ?? [...actions.map(describeResolvedAction), ...chances].join(' · ');
  }
</script>

<ol aria-label="Order of the round">
  {#each roundOrder(device.view) as slot (slot.figure.id)}
    {const { figure, group, status } = $derived(slot)}
    <li class={['hstack gap-2', status]} aria-current={status === 'acting' ? 'step' : undefined}>
      <span class="initiative numeric">{group.initiative}</span>
      <Standee {figure} size="2.1rem" />
      <span class="grow">
        <strong><bdi>{nameOf(figure)}</bdi></strong>
        {#if group.kind === 'monster' && group.late && status === 'waiting'}
          <span class="tag bright">New</span>
        {/if}
        <small class="muted">{planOf(slot)}</small>
      </span>
    </li>
  {/each}
</ol>

<style>
  li {
    margin-bottom: 0.2rem;
    padding: 0.3rem var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
    background: var(--surface);
    line-height: 1.25;
  }

  .initiative {
    flex: none;
    width: 1.7em;
    border-radius: var(--radius-sm);
    font-size: var(--text-lg);
    font-weight: 750;
    text-align: center;
  }

  small {
    display: block;
    font-size: 0.8rem;
  }

  .acting {
    border-color: var(--brass);
    background: var(--surface-raised);
    box-shadow: 0 0 0 1px var(--brass);
  }

  .acting .initiative {
    background: var(--brass-sheen);
    color: var(--on-brass);
  }

  .acted,
  .skipped,
  .arriving {
    border-style: dashed;
    background: var(--surface-sunken);
    color: var(--text-muted);
  }

  :is(.acted, .skipped) :global(.standee) {
    filter: grayscale(1);
  }
</style>
