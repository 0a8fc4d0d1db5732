<script lang="ts">
  import { titleOf } from '../../../shared/editing';
  import { compileCodex, type CompanionContent } from '../../../shared/games/companion';
  import { counted } from '../../../shared/kernel';
  import type { PreviewProps } from '../game-workshop';
  import { lookOf } from '../kinds';
  import ItemCard from '../preview/ItemCard.svelte';
  import AbilityFace from './AbilityFace.svelte';
  import { KINDS } from './kinds';

  let { content, item }: PreviewProps<CompanionContent> = $props();
  const codex = $derived(compileCodex(content));
  const { cards } = $derived(codex.ability_decks.get(item.value.id));
</script>

<ItemCard
  look={lookOf(KINDS, item.kind)}
  title={titleOf(item.value)}
  text={{ tag: counted(cards.length, 'ability card') }}
>
  {#each cards as card, index (index)}<AbilityFace {codex} {card} />{/each}
</ItemCard>
