<script lang="ts">
  import {
    abilityCard,
    describeResolvedAction,
    groupOf,
    nameOf,
    resolvedActionsOf,
    type Figure,
  } from '#shared/games/companion';
  import { Button, Kbd } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import FigureFacts from '../figures/FigureFacts.svelte';
  import { focusOnMount } from '../parts/focus';
  import Standee from '../parts/Standee.svelte';
  import AmountEntry from '../figures/AmountEntry.svelte';
  import NumberPad from '../figures/NumberPad.svelte';
  import AttackResult from './AttackResult.svelte';
  import CharacterTurn from './CharacterTurn.svelte';
  import Steps from './Steps.svelte';

  let { figure }: { figure: Figure } = $props();
  const device = getDevice();
  const group = $derived(groupOf(device.view, figure));
  const card = $derived(
    group?.kind === 'monster' ? abilityCard(device.lookup, group.type, group.card) : null,
  );
  const attributes = $derived(device.attributesOf(figure));
  const { attack } = $derived(device.view);
  /** A key that changes only on a new draw, so that other updates keep the player's adjustments. */
  const draw = $derived(JSON.stringify(attack));

  const setX = (x: number): void => void device.send({ type: 'set-x', figure: figure.id, x });
</script>

<header class="hstack gap-3">
  <Standee {figure} size="3.6rem" />
  <div class="grow">
    <div class="row">
      <h2 class="grow" tabindex="-1" {@attach focusOnMount}><bdi>{nameOf(figure)}</bdi></h2>
      <span class="numeric"><b>{figure.hp}</b>/{figure.maxHp} HP</span>
    </div>
    <FigureFacts {figure} />
  </div>
</header>
{#if attack}
  {#key draw}<AttackResult {attack} />{/key}
{:else}
  {#if card || attributes.length > 0}
    <p class="row text-sm">
      {#if card}<span class="eyebrow">{card.name ?? 'Card'}</span>{/if}
      {#if card?.shuffle}<span class="tag">Reshuffles</span>{/if}
      {#each attributes as attribute, index (index)}<span class="muted">{attribute}</span>{/each}
    </p>
  {/if}
  {#if device.view.turn?.x === null}
    <p>{resolvedActionsOf(device.position, figure).map(describeResolvedAction).join(' · ')}</p>
    <AmountEntry label="Other value" onpick={setX}>
      <NumberPad title="What is X?" before="X is" onpick={setX} />
    </AmountEntry>
  {/if}
  <Steps {figure} />
  {#if figure.kind === 'character'}<CharacterTurn {figure} />{/if}
  <footer class="sticky-actions">
    <Button variant="primary" size="lg" {...device.button({ type: 'end-turn', figure: figure.id })}>
      End turn <span aria-hidden="true"><Kbd>E</Kbd></span>
    </Button>
  </footer>
{/if}

<style>
  h2 {
    /* The display face's 1 reads as an I, and standee numbers matter. */
    font: 750 clamp(1.15rem, 4vw, var(--text-xl)) / 1.2 var(--font-text);
    letter-spacing: 0;
  }

  b {
    font-size: var(--text-xl);
  }
</style>
