<script lang="ts">
  import { cardText, findCard, type KingdomsContent } from '#shared/games/kingdoms';
  import { cardFront } from '#shared/games/kingdoms/print/faces';
  import type { PreviewProps } from '#renderer/workshop/game-workshop';
  import CardFace from '../cards/CardFace.svelte';

  let { content, item }: PreviewProps<KingdomsContent> = $props();
  const card = $derived(findCard(content, item.value.id));
  const cost = $derived(card?.kind === 'creature' ? card.cost : []);
  const cards = $derived(cost.flatMap((id) => findCard(content, id) ?? []));
</script>

{#if card}
  <div role="img" aria-label="{card.name}. {cardText(card, content)}">
    <CardFace figure={cardFront(card, content, cards)} />
  </div>
{/if}

<style>
  div {
    width: min(100%, 16rem);
    margin: 0 auto;
  }
</style>
