<script lang="ts">
  import type { Codex } from '../../../../shared/games/battle';
  import GearEntry from '../heroes/GearEntry.svelte';
  import Group from '../heroes/Group.svelte';
  import { FAMILY_NAMES } from '../heroes/vocabulary';
  import Card from './Card.svelte';

  let { codex }: { codex: Codex } = $props();
</script>

{#each Map.groupBy(codex.weapons.all, ({ family }) => FAMILY_NAMES[family]) as [title, weapons] (title)}
  <Group {title}>
    {#each weapons as gear (gear.id)}<Card><GearEntry {codex} {gear} full /></Card>{/each}
  </Group>
{/each}
