<script lang="ts">
  import type { ContentIndex } from '#shared/games/battle';
  import ActionEntry from '../cards/ActionEntry.svelte';
  import CardGroup from '../cards/CardGroup.svelte';
  import Card from './Card.svelte';

  let { lookup }: { lookup: ContentIndex } = $props();

  const groups = $derived(
    Map.groupBy(
      lookup.actions.all.filter((action) => action.common),
      ({ inventory, beads }) =>
        inventory ? 'With gear' : beads.length > 0 ? 'Paid with beads' : 'Basic',
    ),
  );
</script>

{#each groups as [title, actions] (title)}
  <CardGroup {title}>
    {#each actions as action (action.id)}<Card><ActionEntry {lookup} {action} /></Card>{/each}
  </CardGroup>
{/each}
