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
  import { getDesk } from '../desk.svelte';
  import EffectToggles from '../parts/EffectToggles.svelte';
  import Stepper from '../parts/Stepper.svelte';

  let { figure }: { figure: Figure } = $props();
  const desk = getDesk();
  const id = $derived(figure.id);
  const group = $derived(groupOf(desk.view, figure));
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
  ontoggle={(condition, on) => desk.send({ type: 'condition', figure: id, condition, on })}
/>
<div class="tiles" style:--tile="9.4rem">
  {#each fields as field (field)}
    <Stepper
      label={FIELD_NAMES[field]}
      value={figure[field]}
      max={LARGEST_TALLY}
      onstep={(by) => desk.send({ type: 'adjust', figure: id, field, by })}
    />
  {/each}
  {#each ['bless', 'curse'] as const as card (card)}
    <Stepper
      label="{capitalised(card)} cards"
      value={countIn(pileOf(desk.view, figure), card)}
      onstep={(by) => desk.send({ type: 'adjust-deck', figure: id, card, by })}
    />
  {/each}
  {#if group}
    {const { initiative } = $derived(group)}
    <Stepper
      label="Initiative"
      value={initiative}
      min={1}
      max={LAST_INITIATIVE}
      onstep={(by) => desk.send({ type: 'reorder', group: group.id, initiative: initiative + by })}
    />
  {/if}
  {#if figure.kind === 'monster' && figure.rank !== 'boss'}
    {const { number } = $derived(figure)}
    <Stepper
      label="Standee"
      value={number}
      min={1}
      max={standeeNumbers(desk.table, figure.type).length}
      onstep={(by) => desk.send({ type: 'standee', figure: id, number: number + by })}
    />
  {/if}
</div>
{#if group?.kind === 'monster'}
  <select
    aria-label="Ability card"
    value={group.card}
    onchange={({ currentTarget }) =>
      desk.send({ type: 'card', monster: group.type, card: Number(currentTarget.value) })}
  >
    {#each abilityCards(desk.lookup, group.type) as card, index (index)}
      <option value={index}>
        Card {card.initiative}: {card.name ?? describeCard(desk.lookup, card).join('; ')}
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
      onchange={(rank) => desk.send({ type: 'rank', figure: id, rank })}
    />
  {/if}
  {#if figure.kind === 'character'}
    <Button {...desk.closing({ type: 'exhaust', figure: id, exhausted: !figure.exhausted })}>
      {figure.exhausted ? 'Back into play' : 'Become exhausted'}
    </Button>
  {:else}
    <Button {...desk.closing({ type: 'remove', figure: id })}>Remove, with no coin</Button>
  {/if}
</div>
