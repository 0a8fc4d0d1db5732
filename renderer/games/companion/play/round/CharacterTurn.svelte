<script lang="ts">
  import {
    areEnemies,
    findCharacter,
    inTableOrder,
    scenarioOf,
    type Figure,
  } from '#shared/games/companion';
  import { Button, Icon, Switch } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import FigureRow from '../figures/FigureRow.svelte';
  import DeckAttack from './DeckAttack.svelte';

  let { figure }: { figure: Figure } = $props();
  const device = getDevice();
  const { id } = $derived(figure);
  const usesDeck = $derived(findCharacter(device.view, id)?.usesDeck ?? false);
  const enemies = $derived(inTableOrder(device.view).filter((other) => areEnemies(figure, other)));
  const hasDoors = $derived(device.view.revealed.length < scenarioOf(device.position).rooms.length);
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
  <Button data-repeats {...device.button({ type: 'adjust', figure: id, field: 'xp', by: 1 })}>
    <Icon name="round-star" />Gain XP
  </Button>
  <Button
    tooltip="Coins on the board: {device.view.looseCoins}"
    {...device.button({ type: 'loot', figure: id })}
  >
    <Icon name="two-coins" />Loot
  </Button>
  <Button onclick={() => (device.dialog = { kind: 'figure', figure: id })}>
    <Icon name="health-normal" />Self
  </Button>
  <Button onclick={() => (device.dialog = { kind: 'summon', owner: id })}>
    <Icon name="magic-portal" />Summon
  </Button>
  {#if hasDoors}
    <Button onclick={() => (device.dialog = { kind: 'map' })}>
      <Icon name="wooden-door" />Open a door
    </Button>
  {:else if enemies.length === 0}
    <Button onclick={() => (device.dialog = { kind: 'finish' })}>
      <Icon name="laurel-crown" />Finish the scenario
    </Button>
  {/if}
</div>
<Switch
  label="Draw modifier cards here"
  checked={usesDeck}
  onchange={(on) => device.send({ type: 'use-deck', character: id, on })}
/>

<style>
  div.tiles.tiles {
    --tile: 16.5rem;
    gap: 0.3rem;
  }
</style>
