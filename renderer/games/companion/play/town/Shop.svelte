<script lang="ts">
  import {
    copiesLeft,
    describeItem,
    priceOf,
    progressOf,
    prosperityLevel,
    resaleOf,
    shopItems,
    type Character,
    type ShopItem,
  } from '#shared/games/companion';
  import { Button } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import { numberOf } from '../looks';

  let { character }: { character: Character } = $props();
  const device = getDevice();
  const itemsOf = (ids: string[] = []): ShopItem[] =>
    [...new Set(ids)].map((id) => device.lookup.items.get(id));
  const shelves = $derived([
    {
      title: 'Won by the party',
      type: 'take-item',
      items: itemsOf(progressOf(device.view).stash),
      verb: () => 'Take',
    },
    {
      title: 'Owned',
      type: 'sell',
      items: itemsOf(character.items),
      verb: (item: ShopItem) => `Sell for ${resaleOf(item)}`,
    },
    {
      title: `The shop, at prosperity level ${prosperityLevel(device.position)}`,
      type: 'buy',
      items: shopItems(device.position),
      verb: (item: ShopItem) =>
        copiesLeft(device.view, item) > 0
          ? `Buy for ${priceOf(device.position, item)}`
          : 'Sold out',
    },
  ] as const);
</script>

{#each shelves.filter(({ items }) => items.length > 0) as { title, type, items, verb } (type)}
  <h3 class="eyebrow">{title}</h3>
  <ul class="vstack-fit gap-2" aria-label={title}>
    {#each items as item (item.id)}
      <li class="hstack gap-2">
        <span class="grow">
          <strong>{item.name}</strong>
          {#if item.edition && numberOf(item)}<span class="tag">No. {numberOf(item)}</span>{/if}
          <span class="muted text-sm">{describeItem(item)}. {item.description}</span>
        </span>
        <Button {...device.button({ type, item: item.id }, character.seat)}>
          {verb(item)}<span class="visually-hidden">: {item.name}</span>
        </Button>
      </li>
    {/each}
  </ul>
{:else}
  <p class="muted">The shop has nothing yet.</p>
{/each}

<style>
  strong {
    display: block;
  }

  li {
    position: relative;
  }
</style>
