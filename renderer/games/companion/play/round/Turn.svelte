<script lang="ts">
  import {
    abilityCard,
    describeAttributes,
    groupOf,
    nameOf,
    traitsOf,
    type Figure,
  } from '#shared/games/companion';
  import { Button, Kbd } from '#renderer/ui';
  import { getDevice } from '../device.svelte';
  import FigureFacts from '../figures/FigureFacts.svelte';
  import { focusOnMount } from '../parts/focus';
  import Standee from '../parts/Standee.svelte';
  import AttackResult from './AttackResult.svelte';
  import CharacterTurn from './CharacterTurn.svelte';
  import Steps from './Steps.svelte';

  let { figure }: { figure: Figure } = $props();
  const device = getDevice();
  const group = $derived(groupOf(device.view, figure));
  const card = $derived(
    group?.kind === 'monster' ? abilityCard(device.lookup, group.type, group.card) : null,
  );
  const attributes = $derived([
    ...describeAttributes(figure),
    ...traitsOf(device.position, figure),
  ]);
  const { attack } = $derived(device.view);
  /** Each draw is a new result; any other update leaves the adjustments alone. */
  const draw = $derived(JSON.stringify(attack));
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
    <p class="row small">
      {#if card}<span class="eyebrow">{card.name ?? 'Card'}</span>{/if}
      {#if card?.shuffle}<span class="tag">Reshuffles</span>{/if}
      {#each attributes as attribute, index (index)}<span class="muted">{attribute}</span>{/each}
    </p>
  {/if}
  <Steps {figure} />
  {#if figure.kind === 'character'}<CharacterTurn {figure} />{/if}
  <footer>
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

  footer {
    position: sticky;
    bottom: calc(-1 * var(--space-3));
    margin-block: calc(-1 * var(--space-2));
    padding-block: var(--space-2);
    background: var(--surface);
    display: grid;
  }
</style>
