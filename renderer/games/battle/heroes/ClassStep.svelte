<script lang="ts">
  import { describeClass } from '#shared/games/battle';
  import { Choice } from '#renderer/ui';
  import ActionEntry from '../cards/ActionEntry.svelte';
  import Entry from '../cards/Entry.svelte';
  import CardGroup from '../cards/CardGroup.svelte';
  import type { StepProps } from './steps';

  let { lookup, build, onchange }: StepProps = $props();
  const paidCommon = $derived(
    lookup.actions.all.filter(({ common, beads }) => common && beads.length > 0),
  );
</script>

<CardGroup
  title="Class"
  note="It adds actions that are paid for with beads."
  cell="max(20rem, 40%)"
>
  {#each lookup.classes.all as heroClass (heroClass.id)}
    {const { id, name, icon, description, actions } = $derived(heroClass)}
    <Choice
      group="class"
      label={name}
      checked={id === build.class}
      onchoose={() => onchange({ class: id })}
    >
      <Entry
        {lookup}
        {name}
        {icon}
        {actions}
        sentences={describeClass(lookup, heroClass)}
        flavour={description}
      />
    </Choice>
  {/each}
</CardGroup>

<CardGroup title="Open to every class" cell="max(20rem, 40%)">
  {#each paidCommon as action (action.id)}
    <div><ActionEntry {lookup} {action} /></div>
  {/each}
</CardGroup>

<style>
  div {
    padding: 0 var(--space-3);
  }
</style>
