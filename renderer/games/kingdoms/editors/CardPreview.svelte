<script lang="ts">
  import { cardsOf, cardText, type KingdomsContent } from '#shared/games/kingdoms';
  import { cardFront } from '#shared/games/kingdoms/print/faces';
  import type { PreviewProps } from '#renderer/workshop/game-workshop';
  import CardFace from '../cards/CardFace.svelte';

  let { content, item }: PreviewProps<KingdomsContent> = $props();
  const cards = $derived(cardsOf(content));
  const card = $derived(cards.find(({ id }) => id === item.value.id));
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
