<script lang="ts">
  import { heroById, SLOT_NAMES, type ActionOption, type Slot } from '#shared/games/battle';
  import { Button, Dialog, Icon } from '#renderer/ui';
  import { gearInfoOf, equipmentOf, type GearInfo } from '../../content/gear';
  import type { Choices } from '../input/choices';
  import Cost from './Cost.svelte';

  let {
    choices,
    onpick,
    onclose,
  }: { choices: Choices; onpick: (option: ActionOption) => void; onclose: () => void } = $props();

  const VERBS = { swap: 'Swap', use: 'Use', drop: 'Drop', pick_up: 'Pick up' };
  type Place = Slot | 'backpack' | 'ground';

  const { lookup, view, seat } = $derived(choices);
  const hero = $derived(heroById(view, seat));
  const gear = $derived(hero.gear);
  const onGround = $derived(
    choices.options.flatMap((option) =>
      placeOf(option) === 'ground' ? (option.input.item ?? []) : [],
    ),
  );
  let refusal = $state<string | null>(null);

  function placeOf({ action, input }: ActionOption): Place {
    if (action.inventory === 'pick_up') return 'ground';
    return action.inventory === 'drop' && input.slot ? input.slot : 'backpack';
  }

  function verbOf({ action, input }: ActionOption): string {
    const verb = action.inventory ? VERBS[action.inventory] : action.name;
    return action.inventory === 'swap' && input.slot === 'off_hand' ? 'To off hand' : verb;
  }
</script>

{#snippet row({ id, name, icon, rules }: GearInfo, place: Place, note?: string)}
  <li aria-label={name}>
    <span class="icon"><Icon name={icon} size="1.9rem" /></span>
    <p>
      <strong>{name}</strong>
      {#if note}<span class="eyebrow">{note}</span>{/if}
      <span class="rules muted text-xs">{rules.join(' ')}</span>
    </p>
    {#each choices.options.filter((option) => option.input.item === id && placeOf(option) === place) as option, index (index)}
      <span role="presentation" onclickcapture={() => (refusal = option.refusal?.reason ?? null)}>
        <Button size="sm" disabledReason={option.refusal?.reason} onclick={() => onpick(option)}>
          {verbOf(option)}
          <Cost wheel={option.wheelCost} beads={option.beads} />
        </Button>
      </span>
    {/each}
  </li>
{/snippet}

<Dialog title="{hero.name}: inventory" width="46rem" {onclose}>
  {#if onGround.length > 0}
    <h3 class="eyebrow">On the ground</h3>
    <ul aria-label="On the ground">
      {#each onGround as item, index (index)}{@render row(
          gearInfoOf(lookup, item),
          'ground',
        )}{/each}
    </ul>
  {/if}
  {#if refusal}<p class="refusal" role="alert">{refusal}</p>{/if}
  <h3 class="eyebrow">Backpack, {gear.backpack.length} of {lookup.rules.inventory.backpack}</h3>
  <ul aria-label="Backpack">
    {#each gear.backpack as item, index (index)}
      {@render row(gearInfoOf(lookup, item), 'backpack')}
    {:else}
      <li class="muted">Empty. Stand on a dropped item to pick it up.</li>
    {/each}
  </ul>
  <h3 class="eyebrow">Equipped</h3>
  <ul aria-label="Equipped">
    {#each equipmentOf(lookup, gear) as worn (worn.slot)}
      {@render row(worn, worn.slot, SLOT_NAMES[worn.slot])}
    {:else}
      <li class="muted">Nothing but bare hands.</li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    margin: var(--space-1) 0 var(--space-3);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-md);
    background: var(--surface-sunken);
  }
  li p {
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }
  li .eyebrow {
    margin-left: var(--space-1);
    color: var(--text-faint);
  }
  .icon {
    display: flex;
    color: var(--accent);
  }
  .rules {
    display: block;
  }
  .refusal {
    margin-bottom: var(--space-3);
    color: var(--danger);
    font-weight: 600;
  }
  @media (width < 600px) {
    li {
      flex-wrap: wrap;
      justify-content: end;
    }
    li p {
      flex-basis: 75%;
    }
  }
</style>
