<script lang="ts">
  import {
    areEnemies,
    findCharacter,
    inTableOrder,
    doorsOf,
    sectionsOnOffer,
    treasuresLeft,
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
  const hasDoors = $derived(
    doorsOf(device.position).length + sectionsOnOffer(device.position).length > 0,
  );
  const items = $derived(
    (findCharacter(device.view, id)?.items ?? []).map((item) => device.lookup.items.get(item)),
  );
  const treasures = $derived(Map.groupBy(treasuresLeft(device.position), ({ name }) => name));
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
  {#each treasures as [name, [first]] (name)}
    <Button
      {...device.button({
        type: 'treasure',
        figure: id,
        room: first!.room,
        treasure: first!.treasure,
      })}
    >
      <Icon name="open-treasure-chest" /><span class="truncate">{name}</span>
    </Button>
  {/each}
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
{#if items.length > 0}
  <div class="row" role="group" aria-label="Items">
    {#each items as item (item.id)}
      {const isUsed = $derived(
        figure.kind === 'character' && (figure.used?.includes(item.id) ?? false),
      )}
      {#if item.use}
        <Button
          size="sm"
          aria-pressed={isUsed}
          tooltip={item.description}
          {...device.button({ type: 'use-item', figure: id, item: item.id, used: !isUsed })}
        >
          <span class={['truncate', { isUsed }]}>{item.name}</span>{#if isUsed}<small>
              {item.use}
            </small>{/if}
        </Button>
      {:else}
        <span class="tag" title={item.description}>{item.name}</span>
      {/if}
    {/each}
  </div>
{/if}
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

  .isUsed {
    text-decoration: line-through;
  }
</style>
