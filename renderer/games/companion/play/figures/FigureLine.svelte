<script lang="ts">
  import { nameOf, type Figure } from '#shared/games/companion';
  import Standee from '../parts/Standee.svelte';
  import FigureFacts from './FigureFacts.svelte';

  let { figure }: { figure: Figure } = $props();
</script>

<span class="line hstack gap-3">
  <Standee {figure} />
  <span class="grow">
    <span class="top">
      <strong class="truncate"><bdi>{nameOf(figure)}</bdi></strong>
      {#if figure.kind === 'monster' && figure.rank !== 'normal'}<small>{figure.rank}</small>{/if}
      <span class="hp numeric text-sm muted">
        <b>{figure.hp}</b>/{figure.maxHp} <span class="visually-hidden">HP</span>
      </span>
    </span>
    <FigureFacts {figure} />
  </span>
</span>

<style>
  .line {
    position: relative;
    min-width: 0;
  }

  .top {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    line-height: 1.2;
  }

  small {
    color: var(--accent);
    font-weight: 650;
  }

  .hp {
    margin-left: auto;
    white-space: nowrap;
  }

  b {
    color: var(--text);
    font-size: var(--text-lg);
  }
</style>
