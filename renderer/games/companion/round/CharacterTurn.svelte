<script lang="ts">
  import {
    areEnemies,
    findCharacter,
    inTableOrder,
    scenarioOf,
    type Figure,
  } from '#shared/games/companion';
  import { Button, Icon, Switch } from '#renderer/ui';
  import { getDesk } from '../desk.svelte';
  import FigureRow from '../figures/FigureRow.svelte';
  import DeckAttack from './DeckAttack.svelte';

  let { figure }: { figure: Figure } = $props();
  const desk = getDesk();
  const { id } = $derived(figure);
  const usesDeck = $derived(findCharacter(desk.view, id)?.usesDeck ?? false);
  const enemies = $derived(inTableOrder(desk.view).filter((other) => areEnemies(figure, other)));
  const hasDoors = $derived(desk.view.revealed.length < scenarioOf(desk.table).rooms.length);
</script>

{#if enemies.length === 0}
  <p class="muted">No monster is in play.</p>
{:else if usesDeck}
  <DeckAttack {enemies} />
{:else}
  <h3 class="eyebrow">Tap a target</h3>
  <div class="tiles" role="group" aria-label="Targets">
    {#each enemies as enemy (enemy.id)}<FigureRow figure={enemy} />{/each}
  </div>
{/if}
<div class="row">
  <Button data-repeats {...desk.button({ type: 'adjust', figure: id, field: 'xp', by: 1 })}>
    <Icon name="round-star" />Gain XP
  </Button>
  <Button
    tooltip="Coins on the board: {desk.view.looseCoins}"
    {...desk.button({ type: 'loot', figure: id })}
  >
    <Icon name="two-coins" />Loot
  </Button>
  <Button onclick={() => (desk.sheet = { kind: 'figure', figure: id })}>
    <Icon name="health-normal" />Self
  </Button>
  <Button onclick={() => (desk.sheet = { kind: 'summon', owner: id })}>
    <Icon name="magic-portal" />Summon
  </Button>
  {#if hasDoors}
    <Button onclick={() => (desk.sheet = { kind: 'map' })}>
      <Icon name="wooden-door" />Open a door
    </Button>
  {:else if enemies.length === 0}
    <Button onclick={() => (desk.sheet = { kind: 'finish' })}>
      <Icon name="laurel-crown" />Finish the scenario
    </Button>
  {/if}
</div>
<Switch
  label="Draw modifier cards here"
  checked={usesDeck}
  onchange={(on) => desk.send({ type: 'use-deck', character: id, on })}
/>

<style>
  div.tiles.tiles {
    --tile: 16.5rem;
    gap: 0.3rem;
  }
</style>
