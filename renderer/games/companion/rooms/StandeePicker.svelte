<script lang="ts">
  import {
    abilityCard,
    describeCard,
    monsterGroups,
    standeeNumbers,
    type MonsterFigure,
  } from '#shared/games/companion';
  import { Button } from '#renderer/ui';
  import { getDesk } from '../desk.svelte';
  import Standee from '../parts/Standee.svelte';
  import { describeRanks } from './ranks';

  /** The new monsters of one type. */
  let { type, figures }: { type: string; figures: MonsterFigure[] } = $props();
  const desk = getDesk();
  const name = $derived(desk.lookup.monsters.get(type).name);
  const group = $derived(monsterGroups(desk.view).find((other) => other.type === type));
  const isNewCard = $derived(desk.view.arrival?.drew.includes(type));
</script>

<section class={['plate', 'stack', { lit: isNewCard }]} aria-label={name}>
  <header class="row">
    <h3 class="grow">{name}</h3>
    <span class="muted small">{describeRanks(figures)}</span>
  </header>
  {#if group}
    {const card = $derived(abilityCard(desk.lookup, type, group.card))}
    <p class="small">
      <span class={['tag', { bright: isNewCard }]}>
        {isNewCard ? 'New card' : 'Card'}: {group.initiative}
      </span>
      {describeCard(desk.lookup, card).join('; ')}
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
        {#each figure.rank === 'boss' ? [] : standeeNumbers(desk.table, type) as number (number)}
          <Button
            label="Number {number}"
            aria-pressed={number === figure.number}
            {...desk.button({ type: 'standee', figure: figure.id, number })}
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
