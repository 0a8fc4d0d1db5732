<script lang="ts">
  import type { ContentIndex } from '#shared/games/battle';
  import GearEntry from '../cards/GearEntry.svelte';
  import CardGroup from '../cards/CardGroup.svelte';
  import { FAMILY_NAMES } from '../content/labels';
  import Card from './Card.svelte';

  let { lookup }: { lookup: ContentIndex } = $props();
</script>

{#each Map.groupBy(lookup.weapons.all, ({ family }) => FAMILY_NAMES[family]) as [title, weapons] (title)}
  <CardGroup {title}>
    {#each weapons as gear (gear.id)}<Card><GearEntry {lookup} {gear} full /></Card>{/each}
  </CardGroup>
{/each}
