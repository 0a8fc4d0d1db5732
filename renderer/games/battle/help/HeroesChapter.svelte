<script lang="ts">
  import type { ContentIndex } from '#shared/games/battle';
  import Entry from '../heroes/Entry.svelte';
  import Group from '../heroes/Group.svelte';
  import Card from './Card.svelte';

  let { lookup }: { lookup: ContentIndex } = $props();
</script>

<Group title="Classes">
  {#each lookup.classes.all as { id, name, icon, description, actions } (id)}
    <Card><Entry {lookup} {name} {icon} {actions} sentences={[]} flavour={description} /></Card>
  {/each}
</Group>
