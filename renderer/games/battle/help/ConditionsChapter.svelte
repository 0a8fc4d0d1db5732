<script lang="ts">
  import { describeCondition, type ContentIndex } from '#shared/games/battle';
  import Entry from '../heroes/Entry.svelte';
  import Group from '../heroes/Group.svelte';
  import Card from './Card.svelte';

  let { lookup }: { lookup: ContentIndex } = $props();
</script>

{#each Map.groupBy( lookup.conditions.all, ({ boon }) => (boon ? 'Boons' : 'Afflictions') ) as [title, conditions] (title)}
  <Group {title}>
    {#each conditions as condition (condition.id)}
      {const { name, icon } = $derived(condition)}
      <Card><Entry {lookup} {name} {icon} sentences={describeCondition(lookup, condition)} /></Card>
    {/each}
  </Group>
{/each}
