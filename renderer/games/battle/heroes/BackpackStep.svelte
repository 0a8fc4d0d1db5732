<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { checkBuild, findGear, type Item, type Weapon } from '#shared/games/battle';
  import { Icon, toast, Tooltip } from '#renderer/ui';
  import GearEntry from '../cards/GearEntry.svelte';
  import CardGroup from '../cards/CardGroup.svelte';
  import { reasonsAt, type StepProps } from './steps';

  let { lookup, build, onchange }: StepProps = $props();

  const { backpack: places, starting_consumables } = $derived(lookup.rules.inventory);
  const packed = $derived(build.gear.backpack);
  const consumables = $derived(lookup.items.all.filter((item) => item.kind === 'consumable'));
  const spares = $derived([
    ...lookup.weapons.all,
    ...lookup.items.all.filter((item) => item.kind !== 'consumable'),
  ]);

  function reasonsWith(backpack: string[]): string[] {
    const tried = { ...build, gear: { ...build.gear, backpack } };
    return reasonsAt(checkBuild(lookup, tried), 'gear.backpack');
  }

  function pack(backpack: string[]): void {
    onchange({ gear: { ...build.gear, backpack } });
  }
</script>

{#snippet offer(gear: Weapon | Item, detailed: boolean)}
  {const why = $derived(reasonsWith([...packed, gear.id])[0])}
  {#snippet card()}<GearEntry {lookup} {gear} />{/snippet}
  <Tooltip text={why} content={why || detailed ? undefined : card}>
    <div class={['offer', { brief: !detailed, barred: why }]}>
      {#if detailed}{@render card()}{:else}<Icon name={gear.icon} size="1.4rem" />{gear.name}{/if}
      <button
        aria-label="Pack {gear.name}"
        aria-disabled={why ? true : undefined}
        onclick={() => (why ? toast(why, 'warning') : pack([...packed, gear.id]))}
      ></button>
    </div>
  </Tooltip>
{/snippet}

<CardGroup
  title="Backpack"
  note="{packed.length} of {places} places taken."
  reasons={reasonsWith(packed)}
  cell="8rem"
>
  {#each { length: Math.max(places, packed.length) }, index (index)}
    {const id = $derived(packed[index])}
    {const gear = $derived(findGear(lookup, id))}
    <button
      class={['place vstack gap-1 text-sm', { filled: id }]}
      aria-label={id ? `Unpack ${gear?.name ?? id}` : 'Empty place'}
      aria-disabled={id ? undefined : true}
      tabindex={id ? 0 : -1}
      onclick={() => id && pack(packed.toSpliced(index, 1))}
    >
      <Icon name={id ? gear?.icon : 'knapsack'} size="2.4rem" />
      <span>{gear?.name ?? id ?? 'Empty'}</span>
      {#if id}<X />{/if}
    </button>
  {/each}
</CardGroup>

<CardGroup
  title="Consumables"
  note="Take up to {starting_consumables}. Each is used once."
  cell="max(20rem, 40%)"
>
  {#each consumables as item (item.id)}{@render offer(item, true)}{/each}
</CardGroup>

<CardGroup title="Spare gear" note="To swap to in the middle of a battle." cell="9.5rem">
  {#each spares as gear (gear.id)}{@render offer(gear, false)}{/each}
</CardGroup>

<style>
  .place,
  .offer {
    border: 1px solid var(--line);
    border-radius: var(--radius-md);
  }

  .place {
    position: relative;
    justify-items: center;
    padding: 0.6rem;
    border: 1px dashed var(--line-strong);
    background: var(--surface-sunken);
    box-shadow: var(--shadow-inset);
    color: var(--line-strong);
  }

  .place span {
    color: var(--text-faint);
  }

  .filled {
    border: 1px solid var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }

  .filled span {
    color: var(--text);
    font-weight: 600;
  }

  .place :global(.lucide) {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
  }

  .offer button {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .offer {
    position: relative;
    display: grid;
    padding: 0.55rem;
    background: var(--surface-raised);
    box-shadow: var(--shadow-sm);
  }

  .offer:hover {
    border-color: var(--accent);
  }

  .brief {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0.3rem var(--space-2);
    font-size: 0.82rem;
    line-height: 1.15;
  }

  .brief :global(svg) {
    color: var(--accent);
  }

  .offer.barred {
    border: 1px dashed var(--line);
    background: none;
    box-shadow: none;
    color: var(--text-faint);
    filter: grayscale(1);
  }
</style>
