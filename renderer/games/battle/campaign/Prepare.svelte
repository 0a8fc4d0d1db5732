<script lang="ts">
  import { findGear, SLOTS, type Slot } from '#shared/games/battle';
  import type { Holding } from '#shared/games/battle/campaign';
  import { Choice, Icon, Portrait } from '#renderer/ui';
  import { heroColour } from '../board/appearance';
  import { SLOT_TITLES } from '../content/labels';
  import ItemActions from './ItemActions.svelte';
  import type { CampaignSession } from './session.svelte';

  let { session }: { session: CampaignSession } = $props();

  /** The selected item. It is deselected when the campaign's state changes. */
  let picked = $state.raw<{ key: string; holding: Holding; of: unknown } | null>(null);

  const { lookup, state: camp } = $derived(session);
  const held = $derived(picked?.of === camp ? picked : null);
</script>

{#snippet cell(key: string, item: string | undefined, vacant: string, hero?: number, slot?: Slot)}
  {const gear = $derived(findGear(lookup, item))}
  {#if gear}
    <Choice
      group="belonging"
      label={gear.name}
      checked={held?.key === key}
      onchoose={() => (picked = { key, holding: { item: gear.id, hero, slot }, of: camp })}
    >
      <span class="thing">
        <Icon name={gear.icon} size="1.3rem" /><span class="truncate">{gear.name}</span>
      </span>
    </Choice>
  {:else}
    <span class="vacant">{vacant}</span>
  {/if}
{/snippet}

<div class="prepare">
  <div class="packs">
    {#if camp.spoils.length > 0}
      <section class="spoils hstack wrap gap-2" aria-label="Spoils">
        <h3 class="eyebrow">Spoils</h3>
        {#each camp.spoils as item, place (place)}{@render cell(`spoils ${place}`, item, '')}{/each}
      </section>
    {/if}
    <div class="columns vstack gap-3">
      {#each camp.party as { build }, hero (hero)}
        {#if session.plays(hero)}
          <section aria-label={build.name}>
            <h3>
              <Portrait icon={build.portrait} size="1.9rem" colour={heroColour(hero)} /><span
                class="truncate"
              >
                {build.name}
              </span>
            </h3>
            {#each SLOTS as slot (slot)}{@render cell(
                `${hero} ${slot}`,
                build.gear[slot],
                SLOT_TITLES[slot],
                hero,
                slot,
              )}{/each}
            <h4 class="eyebrow">Backpack</h4>
            {#each { length: lookup.rules.inventory.backpack }, place (place)}
              {@render cell(`${hero} ${place}`, build.gear.backpack[place], 'Empty', hero)}
            {/each}
          </section>{/if}
      {/each}
    </div>
  </div>
  <footer>
    {#if held}<ItemActions {session} holding={held.holding} />
    {:else}<p class="muted">
        Pick anything above to equip it, use it or {session.leads
          ? 'hand it to another hero'
          : 'stow it'}.
      </p>{/if}
  </footer>
</div>

<style>
  .prepare {
    --choice-padding: 0 var(--space-2);
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .packs {
    padding: var(--space-3) var(--space-4);
    overflow: hidden auto;
  }
  .spoils {
    margin-bottom: var(--space-2);
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  .columns {
    grid-auto-columns: minmax(0, 22rem);
    grid-auto-flow: column;
    justify-content: center;
  }
  .columns section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.22rem;
  }
  .columns h3,
  .thing,
  .vacant {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .columns h3 {
    font-size: var(--text-md);
  }
  h4 {
    margin-top: var(--space-1);
  }
  .thing,
  .vacant {
    height: 1.85rem;
    font-size: var(--text-sm);
  }
  .vacant {
    box-sizing: content-box;
    padding: 0 var(--space-2);
    border: 1px dashed var(--line);
    border-radius: var(--radius-md);
    color: var(--text-faint);
  }
  footer {
    display: grid;
    align-items: center;
    min-height: 7.6rem;
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }
  p {
    text-align: center;
  }
  @media (width < 900px) {
    .columns {
      grid-auto-flow: row;
    }
    footer {
      min-height: 0;
    }
  }
</style>
