<script lang="ts">
  import type { Codex } from '../../../../shared/games/battle';
  import Entry from '../heroes/Entry.svelte';
  import Group from '../heroes/Group.svelte';
  import Card from './Card.svelte';

  let { codex }: { codex: Codex } = $props();
</script>

<Group title="Classes">
  {#each codex.classes.all as { id, name, icon, description, actions } (id)}
    <Card><Entry {codex} {name} {icon} {actions} sentences={[]} flavour={description} /></Card>
  {/each}
</Group>
