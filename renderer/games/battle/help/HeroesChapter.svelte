<script lang="ts">
  import type { ContentIndex } from '#shared/games/battle';
  import Entry from '../cards/Entry.svelte';
  import CardGroup from '../cards/CardGroup.svelte';
  import Card from './Card.svelte';

  let { lookup }: { lookup: ContentIndex } = $props();
</script>

<CardGroup title="Classes">
  {#each lookup.classes.all as { id, name, icon, description, actions } (id)}
    <Card><Entry {lookup} {name} {icon} {actions} sentences={[]} flavour={description} /></Card>
  {/each}
</CardGroup>
