<script lang="ts">
  import type { Item } from '#shared/content/editing';
  import type { GameWorkshop } from '../game-workshop';
  import { lookOf } from '../kinds';
  import ItemCard from './ItemCard.svelte';

  /** An item as its game shows it. Without `sound` there is only its title to show. */
  interface Props {
    workshop: GameWorkshop;
    kind: string;
    title: { name: string; description: string; icon: string | null };
    sound: { item: Item; content: unknown } | null;
  }

  let { workshop, kind, title, sound }: Props = $props();
  const Own = $derived(workshop.previews?.[kind]);
</script>

{#if sound && Own}
  <Own content={sound.content} item={sound.item} />
{:else}
  <ItemCard
    look={lookOf(workshop.kinds, kind)}
    {title}
    text={(sound && workshop.cardText?.(sound.content, sound.item)) ?? {}}
  />
{/if}
