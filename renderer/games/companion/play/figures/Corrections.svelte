<script lang="ts">
  import {
    abilityCards,
    CONDITIONS,
    countIn,
    describeCard,
    effectsFor,
    FIELD_NAMES,
    FIGURE_FIELDS,
    groupOf,
    LARGEST_TALLY,
    LAST_INITIATIVE,
    pileOf,
    RANKS,
    standeeNumbers,
    type Figure,
  } from '#shared/games/companion';
  import { capitalised } from '#shared/kernel';
  import { Button, Segmented } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import EffectToggles from '../parts/EffectToggles.svelte';
  import Stepper from '../parts/Stepper.svelte';

  let { figure }: { figure: Figure } = $props();
  const device = getDevice();
  const id = $derived(figure.id);
  const group = $derived(groupOf(device.view, figure));
  const allowed = $derived(effectsFor(figure));
  const fields = $derived.by(() => {
    const unused = figure.kind === 'character' ? ['move', 'attack', 'range'] : ['xp', 'coins'];
    return FIGURE_FIELDS.filter((field) => !unused.includes(field));
  });
</script>

<EffectToggles
  label="Conditions"
  offered={CONDITIONS.filter((condition) => allowed.includes(condition))}
  chosen={figure.conditions}
  ontoggle={(condition, on) => device.send({ type: 'condition', figure: id, condition, on })}
/>
<div class="tiles" style:--tile="9.4rem">
  {#each fields as field (field)}
    <Stepper
      label={FIELD_NAMES[field]}
      value={figure[field]}
      max={LARGEST_TALLY}
      onstep={(by) => device.send({ type: 'adjust', figure: id, field, by })}
    />
  {/each}
  {#each ['bless', 'curse'] as const as card (card)}
    <Stepper
      label="{capitalised(card)} cards"
      value={countIn(pileOf(device.view, figure), card)}
      onstep={(by) => device.send({ type: 'adjust-deck', figure: id, card, by })}
    />
  {/each}
  {#if group}
    {const { initiative } = $derived(group)}
    <Stepper
      label="Initiative"
      value={initiative}
      min={1}
      max={LAST_INITIATIVE}
      onstep={(by) =>
        device.send({ type: 'reorder', group: group.id, initiative: initiative + by })}
    />
  {/if}
  {#if figure.kind === 'monster' && figure.rank !== 'boss'}
    {const { number } = $derived(figure)}
    <Stepper
      label="Standee"
      value={number}
      min={1}
      max={standeeNumbers(device.position, figure.type).length}
      onstep={(by) => device.send({ type: 'standee', figure: id, number: number + by })}
    />
  {/if}
</div>
{#if group?.kind === 'monster'}
  <select
    aria-label="Ability card"
    value={group.card}
    onchange={({ currentTarget }) =>
      device.send({ type: 'card', monster: group.type, card: Number(currentTarget.value) })}
  >
    {#each abilityCards(device.lookup, group.type) as card, index (index)}
      <option value={index}>
        Card {card.initiative}: {card.name ?? describeCard(device.lookup, card).join('; ')}
      </option>
    {/each}
  </select>
{/if}
<div class="row">
  {#if figure.kind === 'monster' && figure.rank !== 'boss'}
    <Segmented
      label="Rank"
      options={RANKS.map((value) => ({ value, label: capitalised(value) }))}
      value={figure.rank}
      onchange={(rank) => device.send({ type: 'rank', figure: id, rank })}
    />
  {/if}
  {#if figure.kind === 'character'}
    <Button {...device.closing({ type: 'exhaust', figure: id, exhausted: !figure.exhausted })}>
      {figure.exhausted ? 'Back into play' : 'Become exhausted'}
    </Button>
  {:else}
    <Button {...device.button({ type: 'dormant', figure: id, on: !figure.dormant })}>
      {figure.dormant ? 'Wake it' : 'Make it dormant'}
    </Button>
    <Button {...device.closing({ type: 'remove', figure: id })}>Remove, with no coin</Button>
  {/if}
</div>
