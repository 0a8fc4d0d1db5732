<script lang="ts">
  import { SLOT_NAMES, type ContentIndex, type Gear } from '#shared/games/battle';
  import { capitalised } from '#shared/kernel';
  import { Icon, Tooltip } from '#renderer/ui';
  import { gearInfoOf, equipmentOf, type GearInfo } from '../../content/gear';

  let { lookup, gear, onopen }: { lookup: ContentIndex; gear: Gear; onopen?: () => void } =
    $props();
</script>

{#snippet slot({ name, icon, rules }: GearInfo, where: string)}
  <Tooltip text={`${name} (${where})\n${rules.join(' ')}`}>
    <button class={{ idle: !onopen }} aria-label="{capitalised(where)}: {name}" onclick={onopen}>
      <Icon name={icon} size="1.2rem" /> <span class="truncate">{name}</span>
    </button>
  </Tooltip>
{/snippet}

<div class="gear">
  <div role="group" aria-label="Equipment">
    <p class="eyebrow">Equipped</p>
    {#each equipmentOf(lookup, gear) as worn (worn.slot)}{@render slot(
        worn,
        SLOT_NAMES[worn.slot],
      )}{/each}
  </div>
  <div role="group" aria-label="Backpack">
    <p class="eyebrow">Backpack</p>
    {#each { length: lookup.rules.inventory.backpack }, place (place)}
      {const id = $derived(gear.backpack[place])}
      {#if id}{@render slot(gearInfoOf(lookup, id), 'backpack')}{:else}<span class="empty"
        ></span>{/if}
    {/each}
  </div>
</div>

<style>
  .gear {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1);
    div {
      display: flex;
      flex-direction: column;
      gap: 0.12rem;
    }
  }
  button,
  .empty {
    height: 1.38rem;
    border-radius: var(--radius-sm);
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0 0.2rem;
    background: var(--surface-sunken);
    font-size: var(--text-xs);
    &:hover {
      background: var(--accent-soft);
    }
    :global(svg) {
      color: var(--accent);
    }
  }
  .idle {
    cursor: help;
  }
  .empty {
    border: 1px dashed var(--line);
  }
</style>
