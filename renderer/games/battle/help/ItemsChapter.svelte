<script lang="ts">
  import type { ContentIndex } from '#shared/games/battle';
  import GearEntry from '../cards/GearEntry.svelte';
  import CardGroup from '../cards/CardGroup.svelte';
  import { ITEM_KIND_NAMES } from '../content/labels';
  import Card from './Card.svelte';

  let { lookup }: { lookup: ContentIndex } = $props();
</script>

{#each Map.groupBy(lookup.items.all, ({ kind }) => kind) as [kind, items] (kind)}
  {const consumable = $derived(kind === 'consumable')}
  <CardGroup title={ITEM_KIND_NAMES[kind]} cell={consumable ? '20rem' : '15rem'}>
    {#each items as gear (gear.id)}<Card><GearEntry {lookup} {gear} full /></Card>{/each}
  </CardGroup>
{/each}
