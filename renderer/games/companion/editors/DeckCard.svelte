<script lang="ts">
  import { titleOf } from '#shared/content/editing';
  import { indexContent, type CompanionContent } from '#shared/games/companion';
  import { counted } from '#shared/kernel';
  import type { PreviewProps } from '#renderer/workshop/game-workshop';
  import { lookOf } from '#renderer/workshop/kinds';
  import ItemCard from '#renderer/workshop/preview/ItemCard.svelte';
  import AbilityFace from './AbilityFace.svelte';
  import { KINDS } from './kinds';

  let { content, item }: PreviewProps<CompanionContent> = $props();
  const lookup = $derived(indexContent(content));
  const { cards } = $derived(lookup.ability_decks.get(item.value.id));
</script>

<ItemCard
  look={lookOf(KINDS, item.kind)}
  title={titleOf(item.value)}
  text={{ tag: counted(cards.length, 'ability card') }}
>
  {#each cards as card, index (index)}<AbilityFace {lookup} {card} />{/each}
</ItemCard>
