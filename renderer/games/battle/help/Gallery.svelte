<script lang="ts">
  import {
    describeClass,
    describeCondition,
    type Action,
    type ContentIndex,
  } from '#shared/games/battle';
  import ActionEntry from '../cards/ActionEntry.svelte';
  import CardGroup from '../cards/CardGroup.svelte';
  import Entry from '../cards/Entry.svelte';
  import GearEntry from '../cards/GearEntry.svelte';
  import { FAMILY_NAMES, ITEM_KIND_NAMES } from '../content/labels';
  import Bestiary from './Bestiary.svelte';
  import TerrainChapter from './TerrainChapter.svelte';

  /** A chapter's content as cards, where the printed rulebook has tables. */
  let { lookup, chapter }: { lookup: ContentIndex; chapter: string } = $props();

  const common = $derived(lookup.actions.all.filter((action) => action.common));
  const actionGroup = ({ inventory, beads }: Action): string =>
    inventory ? 'With gear' : beads.length > 0 ? 'Paid with beads' : 'Basic';
  const conditionGroups = $derived(
    Map.groupBy(lookup.conditions.all, ({ boon }) => (boon ? 'Boons' : 'Afflictions')),
  );
</script>

{#if chapter === 'actions'}
  {#each Map.groupBy(common, actionGroup) as [title, actions] (title)}
    <CardGroup {title} boxed>
      {#each actions as action (action.id)}<ActionEntry {lookup} {action} />{/each}
    </CardGroup>
  {/each}
{:else if chapter === 'conditions'}
  {#each conditionGroups as [title, conditions] (title)}
    <CardGroup {title} boxed>
      {#each conditions as condition (condition.id)}
        {const { name, icon } = $derived(condition)}
        <Entry {lookup} {name} {icon} sentences={describeCondition(lookup, condition)} />
      {/each}
    </CardGroup>
  {/each}
{:else if chapter === 'classes'}
  <CardGroup title="Classes" boxed>
    {#each lookup.classes.all as heroClass (heroClass.id)}
      {const { name, icon, description, actions } = $derived(heroClass)}
      <Entry
        {lookup}
        {name}
        {icon}
        {actions}
        sentences={describeClass(lookup, heroClass)}
        flavour={description}
      />
    {/each}
  </CardGroup>
{:else if chapter === 'weapons'}
  {#each Map.groupBy(lookup.weapons.all, ({ family }) => family) as [family, weapons] (family)}
    <CardGroup title={FAMILY_NAMES[family]} boxed>
      {#each weapons as gear (gear.id)}<GearEntry {lookup} {gear} full />{/each}
    </CardGroup>
  {/each}
{:else if chapter === 'items'}
  {#each Map.groupBy(lookup.items.all, ({ kind }) => kind) as [kind, items] (kind)}
    <CardGroup title={ITEM_KIND_NAMES[kind]} cell={kind === 'consumable' ? '20rem' : '15rem'} boxed>
      {#each items as gear (gear.id)}<GearEntry {lookup} {gear} full />{/each}
    </CardGroup>
  {/each}
{:else if chapter === 'terrain'}
  <TerrainChapter {lookup} />
{:else if chapter === 'bestiary'}
  <Bestiary {lookup} />
{/if}
