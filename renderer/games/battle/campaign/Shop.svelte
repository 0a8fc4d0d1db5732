<script lang="ts">
  import { findGear } from '#shared/games/battle';
  import {
    holdingsOf,
    priceOf,
    salePriceOf,
    stockOf,
    tryOn,
    type CampInput,
    type Holding,
  } from '#shared/games/battle/campaign';
  import { Button, Choice, EmptyState, Icon, Segmented, toast } from '#renderer/ui';
  import { scrollable } from '#renderer/ui/scrollable';
  import GearEntry from '../cards/GearEntry.svelte';
  import Problems from '#renderer/ui/Problems.svelte';
  import { ITEM_KIND_NAMES } from '../content/labels';
  import Comparison from './Comparison.svelte';
  import Gold from './Gold.svelte';
  import type { CampaignSession } from './session.svelte';

  let { session, hero }: { session: CampaignSession; hero: number } = $props();

  type Trade = 'buy' | 'sell';
  const TRADES: { value: Trade; label: string }[] = [
    { value: 'buy', label: 'Buy' },
    { value: 'sell', label: 'Sell' },
  ];

  let trade = $state<Trade>('buy');
  let picked = $state('');

  const { lookup, state: camp } = $derived(session);
  const { build } = $derived(camp.party[hero]!);

  function categoryOf({ item, hero: owner, slot }: Holding): string {
    if (trade === 'sell') return owner === undefined ? 'Spoils' : slot ? 'Worn' : 'Backpack';
    const kind = lookup.items.find(item)?.kind;
    return kind ? ITEM_KIND_NAMES[kind] : 'Weapons';
  }

  const offers = $derived.by(() => {
    const holdings: Holding[] =
      trade === 'buy'
        ? stockOf(lookup, camp).map((item) => ({ item }))
        : [...camp.spoils.map((item) => ({ item })), ...holdingsOf(camp, hero).toReversed()];
    return holdings.map((holding, place) => ({
      holding,
      key: `${trade} ${place}`,
      gear: findGear(lookup, holding.item)!,
      price: (trade === 'buy' ? priceOf : salePriceOf)(lookup, holding.item),
    }));
  });
  const offer = $derived(offers.find(({ key }) => key === picked) ?? offers[0]);
  const worn = $derived(
    offer && !offer.holding.slot ? tryOn(lookup, build.gear, offer.gear.id) : null,
  );
  const tradeButtons = $derived.by((): { label: string; input: CampInput }[] => {
    if (!offer) return [];
    if (trade === 'sell')
      return [
        { label: `Sell for ${offer.price}`, input: { type: 'sell', holding: offer.holding } },
      ];
    const input = { type: 'buy', hero, item: offer.gear.id } as const;
    const plain = { label: `Buy for ${offer.price}`, input };
    return worn ? [plain, { label: 'Buy and equip', input: { ...input, wear: true } }] : [plain];
  });
  const reasons = $derived([
    ...new Set(tradeButtons.flatMap(({ input }) => session.whyNot(input) ?? [])),
  ]);

  async function sendTrade(input: CampInput): Promise<void> {
    const done =
      input.type === 'sell'
        ? `Sold ${offer?.gear.name}.`
        : `${build.name} takes ${offer?.gear.name}.`;
    if (await session.send(input)) toast(done, 'success');
  }
</script>

<div class="shop">
  <header class="hstack gap-3">
    <Segmented label="Trade" options={TRADES} value={trade} onchange={(value) => (trade = value)} />
    <small class="muted truncate">
      {build.name}’s backpack: {build.gear.backpack.length} of {lookup.rules.inventory.backpack}
    </small>
  </header>
  {#if offer}
    <div class="shelves" role="radiogroup" aria-label="Wares">
      {#each Map.groupBy(offers, ({ holding }) => categoryOf(holding)) as [shelf, goods] (shelf)}
        <h3 class="eyebrow">{shelf}</h3>
        {#each goods as { key, gear, price } (key)}
          <Choice
            group="offer"
            label={gear.name}
            checked={key === offer.key}
            onchoose={() => (picked = key)}
          >
            <span
              class={['ware hstack gap-2 text-sm', { dear: trade === 'buy' && price > camp.gold }]}
            >
              <Icon name={gear.icon} size="1.7rem" /><span class="name">{gear.name}</span><Gold
                amount={price}
              />
            </span>
          </Choice>
        {/each}
      {/each}
    </div>
    <section class="counter vstack gap-2" aria-label="Counter">
      <div class="details vstack gap-4" {@attach scrollable}>
        <GearEntry {lookup} gear={offer.gear} full />
        {#if worn}<Comparison {lookup} {build} {worn} />{/if}
      </div>
      <div aria-live="polite"><Problems {reasons} gentle /></div>
      <footer>
        {#each tradeButtons as { label, input }, place (place)}
          <Button
            variant={place === tradeButtons.length - 1 ? 'primary' : 'secondary'}
            disabledReason={session.whyNot(input)}
            onclick={() => sendTrade(input)}
          >
            {label}
          </Button>
        {/each}
      </footer>
    </section>
  {:else}
    <div class="bare">
      <EmptyState
        icon="shop"
        title={trade === 'buy' ? 'The shelves are bare' : 'Nothing to sell'}
        text={trade === 'buy'
          ? 'Nothing is on sale in this chapter. You can still sell.'
          : 'Pick another hero to see what they carry.'}
      />
    </div>
  {/if}
</div>

<style>
  .shop {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(23rem, 41%);
    height: 100%;
  }
  header {
    justify-content: space-between;
    padding: var(--space-3) var(--space-4) 0;
  }
  .shelves {
    --choice-padding: 0.35rem var(--space-2);
    display: grid;
    grid-area: 2 / 1;
    grid-template-columns: repeat(auto-fill, minmax(13.5rem, 1fr));
    align-content: start;
    gap: 0.35rem;
    padding: 0 var(--space-4) var(--space-4);
    overflow: hidden auto;
  }
  h3 {
    grid-column: 1 / -1;
    margin-top: var(--space-3);
  }
  .ware {
    height: 100%;
    line-height: 1.15;
  }
  .name {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .dear {
    --accent: var(--text-faint);
    color: var(--text-faint);
  }
  .counter {
    grid-area: 1 / 2 / 3;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    padding: var(--space-4);
    border-left: 1px solid var(--line);
  }
  .details {
    align-content: start;
    overflow: hidden auto;
  }
  footer {
    display: flex;
    justify-content: end;
    gap: var(--space-2);
  }
  .bare {
    grid-area: 2 / 1 / 3 / 3;
  }
  @media (width < 900px) {
    .shop {
      grid-template: auto minmax(0, 1fr) fit-content(55%) / minmax(0, 1fr);
    }
    .counter {
      grid-area: 3 / 1;
      padding: var(--space-2) var(--space-3);
      border-top: 1px solid var(--line-strong);
      border-left: 0;
    }
    .bare {
      grid-area: 2 / 1 / 4;
    }
  }
</style>
