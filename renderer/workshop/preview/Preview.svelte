<script lang="ts">
  import type { Item } from '#shared/content/editing';
  import type { GameWorkshop } from '../game-workshop';
  import { lookOf } from '../kinds';
  import ItemCard from './ItemCard.svelte';

  /** An item as its game shows it. Without `valid` there is only its title to show. */
  interface Props {
    workshop: GameWorkshop;
    kind: string;
    title: { name: string; description: string; icon: string | null };
    valid: { item: Item; content: unknown } | null;
  }

  let { workshop, kind, title, valid }: Props = $props();
  const Own = $derived(workshop.previews?.[kind]);
</script>

{#if valid && Own}
  <Own content={valid.content} item={valid.item} />
{:else}
  <ItemCard
    look={lookOf(workshop.kinds, kind)}
    {title}
    text={(valid && workshop.cardText?.(valid.content, valid.item)) ?? {}}
  />
{/if}
