<script lang="ts">
  import type { ContentIndex } from '#shared/games/battle';
  import GearEntry from '../heroes/GearEntry.svelte';
  import Group from '../heroes/Group.svelte';
  import { FAMILY_NAMES } from '../heroes/vocabulary';
  import Card from './Card.svelte';

  let { lookup }: { lookup: ContentIndex } = $props();
</script>

{#each Map.groupBy(lookup.weapons.all, ({ family }) => FAMILY_NAMES[family]) as [title, weapons] (title)}
  <Group {title}>
    {#each weapons as gear (gear.id)}<Card><GearEntry {lookup} {gear} full /></Card>{/each}
  </Group>
{/each}
