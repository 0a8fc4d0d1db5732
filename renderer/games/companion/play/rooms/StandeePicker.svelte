<script lang="ts">
  import {
    abilityCard,
    describeCard,
    describeRanks,
    monsterGroups,
    standeeNumbers,
    type MonsterFigure,
  } from '#shared/games/companion';
  import { Button } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import Standee from '../parts/Standee.svelte';

  /** The new monsters of one type. */
  let { type, figures }: { type: string; figures: MonsterFigure[] } = $props();
  const device = getDevice();
  const name = $derived(device.lookup.monsters.get(type).name);
  const group = $derived(monsterGroups(device.view).find((other) => other.type === type));
  const isNewCard = $derived(device.view.arrival?.drew.includes(type));
</script>

<section class={['plate', 'stack', { lit: isNewCard }]} aria-label={name}>
  <header class="row">
    <h3 class="grow">{name}</h3>
    <span class="muted text-sm">{describeRanks(figures)}</span>
  </header>
  {#if group}
    {const card = $derived(abilityCard(device.lookup, type, group.card))}
    <p class="text-sm">
      <span class={['tag', { bright: isNewCard }]}>
        {isNewCard ? 'New card' : 'Card'}: {group.initiative}
      </span>
      {describeCard(device.lookup, card).join('; ')}
    </p>
  {/if}
  {#each figures as figure, place (figure.id)}
    <div
      class="figure hstack gap-3"
      role="group"
      aria-label="Standee of {figure.rank} {name}, place {place + 1}"
    >
      <Standee {figure} />
      <div class="numbers">
        {#each figure.rank === 'boss' ? [] : standeeNumbers(device.position, type) as number (number)}
          <Button
            label="Number {number}"
            aria-pressed={number === figure.number}
            {...device.button({ type: 'standee', figure: figure.id, number })}
          >
            {number}
          </Button>
        {/each}
      </div>
    </div>
  {/each}
</section>

<style>
  .numbers {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(44px, 1fr));
    gap: 0.2rem;
  }

  .figure .numbers :global(.button) {
    width: 100%;
    min-width: 0;
  }

  .figure :global(.button[aria-pressed='true']) {
    background: var(--brass-sheen);
    color: var(--on-brass);
    font-weight: 750;
  }
</style>
