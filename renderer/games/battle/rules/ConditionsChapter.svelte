<script lang="ts">
  import { describeCondition, type Codex } from '../../../../shared/games/battle';
  import Entry from '../heroes/Entry.svelte';
  import Group from '../heroes/Group.svelte';
  import Card from './Card.svelte';

  let { codex }: { codex: Codex } = $props();
</script>

{#each Map.groupBy( codex.conditions.all, ({ boon }) => (boon ? 'Boons' : 'Afflictions') ) as [title, conditions] (title)}
  <Group {title}>
    {#each conditions as condition (condition.id)}
      {const { name, icon } = $derived(condition)}
      <Card><Entry {codex} {name} {icon} sentences={describeCondition(codex, condition)} /></Card>
    {/each}
  </Group>
{/each}
