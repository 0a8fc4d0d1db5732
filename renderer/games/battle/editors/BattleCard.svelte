<script lang="ts">
  import { titleOf } from '#shared/content/editing';
  import { groundOf, type BattleContent, type ContentKind } from '#shared/games/battle';
  import MapPreview from '../board/MapPreview.svelte';
  import ActionEntry from '../cards/ActionEntry.svelte';
  import Cost from '../cards/Cost.svelte';
  import type { PreviewProps } from '#renderer/workshop/game-workshop';
  import { lookOf } from '#renderer/workshop/kinds';
  import ItemCard from '#renderer/workshop/preview/ItemCard.svelte';
  import { cardTextOf } from './card-text';
  import { lookupOf } from '../content/lookup';
  import { KINDS } from './kinds';

  let { content, item }: PreviewProps<BattleContent> = $props();
  const lookup = $derived(lookupOf(content));
  const text = $derived(cardTextOf(lookup, item.kind as ContentKind, item.value.id));
</script>

{#snippet board()}
  {#if text.board}
    {const { map, heroes, monsters, pieces, marks } = $derived(text.board)}
    <MapPreview
      {lookup}
      ground={groundOf(map)}
      theme={map.theme}
      background={map.background}
      {heroes}
      {monsters}
      {pieces}
      {marks}
    />
  {/if}
{/snippet}

<ItemCard
  look={lookOf(KINDS, item.kind)}
  title={titleOf(item.value)}
  {text}
  picture={text.board && board}
>
  {#snippet badge()}
    {#if text.cost}<Cost wheel={text.cost.wheel_cost} beads={text.cost.beads} />{/if}
  {/snippet}
  {#each text.actions ?? [] as action, index (index)}
    <div><ActionEntry {lookup} {action} /></div>
  {/each}
</ItemCard>

<style>
  div {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
