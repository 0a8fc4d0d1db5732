<script lang="ts">
  import {
    asSentence,
    choicesOf,
    describeOption,
    encounterIn,
    isLinked,
    stockOf,
    type EventDeck,
  } from '#shared/games/companion';
  import { capitalised, counted } from '#shared/kernel';
  import { Button, Portrait } from '#renderer/ui';
  import { getDevice } from '../device.svelte';

  const LOOKS = {
    city: { icon: 'village', colour: '#8a6424', when: 'If the party has been in town.' },
    road: { icon: 'road', colour: '#4c7a2a', when: 'If the party travels to the scenario.' },
  };

  let { deck }: { deck: EventDeck } = $props();
  const device = getDevice();
  const look = $derived(LOOKS[deck]);
  const encounter = $derived(encounterIn(device.position, deck));
  const card = $derived(device.lookup.events.find(encounter?.event));
  const chosen = $derived(card?.options[encounter?.option ?? -1]);
</script>

<section
  class={['plate', 'stack', { lit: card && !chosen }]}
  aria-label="{capitalised(deck)} event"
>
  <header class="row">
    <Portrait icon={card?.icon ?? look.icon} colour={look.colour} size="4rem" />
    <div class="grow">
      <p class="eyebrow">{deck} event</p>
      <h3>{card?.name ?? `${counted(stockOf(device.view, deck).length, 'card')} in the deck`}</h3>
    </div>
  </header>
  {#if !card}
    <p class="muted">
      {deck === 'road' && isLinked(device.position)
        ? 'The last scenario links to this one, so no road event is due.'
        : look.when}
    </p>
    <Button {...device.button({ type: 'draw-event', deck })}>Draw a {deck} event</Button>
  {:else}
    <p class="prose">{card.description}</p>
    {#if chosen}
      <p class="prose" role="status">
        <strong>{asSentence(chosen.choice)}</strong>
        {chosen.outcome}
      </p>
      <ul class="row">
        {#each describeOption(device.lookup, chosen) as effect, index (index)}
          <li class="tag">{effect}</li>
        {/each}
      </ul>
    {:else}
      {#each choicesOf(card) as { choice, option } (option)}
        <button
          class="key"
          onclick={() => device.send({ type: 'event-option', event: card.id, option })}
        >
          {choice}
        </button>
      {/each}
    {/if}
  {/if}
</section>
