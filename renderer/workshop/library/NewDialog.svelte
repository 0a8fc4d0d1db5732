<script lang="ts">
  import { untrack } from 'svelte';
  import { titleOf } from '#shared/content/editing';
  import { listed } from '#shared/kernel';
  import { attempt, Choice, Portrait, Segmented } from '#renderer/ui';
  import type { StartingPoint } from '../game-workshop';
  import { lookOf } from '../kinds';
  import type { Workshop } from '../workshops';
  import NameDialog from '#renderer/ui/NameDialog.svelte';
  import { createItem, followRecipe } from './creating';

  interface Props {
    workshop: Workshop;
    /** Selected at first, if it is a kind. */
    filter: string;
    onclose: () => void;
  }

  let { workshop, filter, onclose }: Props = $props();
  let chosen = $state(
    untrack(() =>
      filter in workshop.model.kinds ? filter : (Object.keys(workshop.kinds)[0] ?? ''),
    ),
  );
  let recipes = $state.raw<StartingPoint[]>([]);
  /** Null while a blank item is wanted. */
  let recipe = $state.raw<StartingPoint | null>(null);

  const STARTS = [
    { value: 'blank', label: 'From scratch' },
    { value: 'recipe', label: 'From a recipe' },
  ];
  const kinds = $derived(
    Object.entries(workshop.kinds).filter(([kind]) => kind in workshop.model.kinds),
  );

  async function start(from: string): Promise<void> {
    if (from === 'blank') return void (recipe = null);
    recipes = (await attempt('read the recipes', async () => workshop.recipes?.())) ?? [];
    recipe = recipes.find(({ items }) => items[0]?.kind === chosen) ?? recipes[0] ?? null;
  }

  function contentsOf({ items: [first, ...needed] }: StartingPoint): string {
    const { one } = lookOf(workshop.kinds, first?.kind ?? '');
    return needed.length > 0
      ? `${one}, with ${listed(needed.map(({ value }) => value.name))}`
      : one;
  }
</script>

{#snippet row(
  label: string,
  note: string,
  kind: string,
  icon: string | null | undefined,
  checked: boolean,
  onchoose: () => void,
)}
  {const look = $derived(lookOf(workshop.kinds, kind))}
  <Choice group="kind" look="row" revealed {label} {checked} {onchoose}>
    <span class="hstack gap-3">
      <Portrait icon={icon ?? look.icon} side={look.side} size="2.5rem" />
      <span><b>{label}</b><small class="muted">{note}</small></span>
    </span>
  </Choice>
{/snippet}

<NameDialog
  title="Make something new"
  action="Create"
  width="44rem"
  first={recipe?.items[0]?.value.name}
  {onclose}
  onname={(name) =>
    recipe ? followRecipe(workshop, recipe, name) : createItem(workshop, chosen, name)}
>
  {#if workshop.recipes}
    <Segmented
      label="Start"
      options={STARTS}
      value={recipe ? 'recipe' : 'blank'}
      onchange={start}
    />
  {/if}
  <div role="radiogroup" aria-label={recipe ? 'Recipe' : 'Kind'}>
    {#if recipe}
      {#each Map.groupBy(recipes, ({ group }) => group) as [group, members] (group)}
        <h3 class="eyebrow">{group}</h3>
        {#each members as each (each.name)}
          {const [first] = $derived(each.items)}
          {@render row(
            each.name,
            contentsOf(each),
            first?.kind ?? '',
            first && titleOf(first.value).icon,
            each === recipe,
            () => (recipe = each),
          )}
        {/each}
      {/each}
    {:else}
      {#each kinds as [kind, { one, purpose }] (kind)}
        {@render row(one, purpose, kind, undefined, kind === chosen, () => (chosen = kind))}
      {/each}
    {/if}
  </div>
</NameDialog>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1) var(--space-2);
    max-height: min(24rem, 100vh - 20.5rem);
    min-height: 8rem;
    padding: 2px;
    overflow: hidden auto;
  }

  h3 {
    grid-column: 1 / -1;
    margin-top: var(--space-1);
  }

  b {
    display: block;
    font-family: var(--font-display);
    line-height: 1.15;
  }

  small {
    display: block;
  }
</style>
