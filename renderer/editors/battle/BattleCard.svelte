<script lang="ts">
  import { titleOf } from '../../../shared/editing';
  import { groundOf, type BattleContent, type ContentKind } from '../../../shared/games/battle';
  import MapPreview from '../../games/battle/fight/MapPreview.svelte';
  import ActionEntry from '../../games/battle/heroes/ActionEntry.svelte';
  import Cost from '../../games/battle/heroes/Cost.svelte';
  import type { PreviewProps } from '../game-workshop';
  import { lookOf } from '../kinds';
  import ItemCard from '../preview/ItemCard.svelte';
  import { cardTextOf } from './card-text';
  import { codexOf } from './codex';
  import { KINDS } from './kinds';

  let { content, item }: PreviewProps<BattleContent> = $props();
  const codex = $derived(codexOf(content));
  const text = $derived(cardTextOf(codex, item.kind as ContentKind, item.value.id));
</script>

{#snippet board()}
  {#if text.board}
    {const { map, heroes, monsters } = $derived(text.board)}
    <MapPreview
      {codex}
      ground={groundOf(map)}
      theme={map.theme}
      background={map.background}
      {heroes}
      {monsters}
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
    <div><ActionEntry {codex} {action} /></div>
  {/each}
</ItemCard>

<style>
  div {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
