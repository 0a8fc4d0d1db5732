<script lang="ts">
  import { describeCondition, type ContentIndex } from '#shared/games/battle';
  import Entry from '../cards/Entry.svelte';
  import CardGroup from '../cards/CardGroup.svelte';
  import Card from './Card.svelte';

  let { lookup }: { lookup: ContentIndex } = $props();
</script>

{#each Map.groupBy( lookup.conditions.all, ({ boon }) => (boon ? 'Boons' : 'Afflictions') ) as [title, conditions] (title)}
  <CardGroup {title}>
    {#each conditions as condition (condition.id)}
      {const { name, icon } = $derived(condition)}
      <Card><Entry {lookup} {name} {icon} sentences={describeCondition(lookup, condition)} /></Card>
    {/each}
  </CardGroup>
{/each}
