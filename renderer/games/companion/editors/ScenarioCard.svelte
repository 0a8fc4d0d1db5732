<script lang="ts">
  import { titleOf } from '#shared/content/editing';
  import {
    describeStandees,
    indexContent,
    PARTY,
    type CompanionContent,
  } from '#shared/games/companion';
  import { counted } from '#shared/kernel';
  import { pictureImage } from '#renderer/ui';
  import type { PreviewProps } from '#renderer/workshop/game-workshop';
  import { lookOf } from '#renderer/workshop/kinds';
  import ItemCard from '#renderer/workshop/preview/ItemCard.svelte';
  import { KINDS } from './kinds';

  let { content, item }: PreviewProps<CompanionContent> = $props();
  const lookup = $derived(indexContent(content));
  const { rooms, goal, picture } = $derived(lookup.scenarios.get(item.value.id));
  const image = $derived(pictureImage(picture));
</script>

{#snippet map()}<img src={image?.src} alt="The map" />{/snippet}

<ItemCard
  look={lookOf(KINDS, item.kind)}
  title={titleOf(item.value)}
  picture={image ? map : undefined}
  text={{
    tag: `${counted(rooms.length, 'room')}, for ${PARTY.max} characters`,
    sentences: goal ? [goal] : [],
    entries: rooms.map((room) => [room.name, [describeStandees(lookup, [room], PARTY.max)]]),
  }}
/>

<style>
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: var(--radius-md);
    object-fit: contain;
  }
</style>
