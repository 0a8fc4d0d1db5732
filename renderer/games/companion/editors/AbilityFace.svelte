<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Area from '../play/parts/Area.svelte';
  import { describeCard, type AbilityCard, type ContentIndex } from '#shared/games/companion';

  let { lookup, card }: { lookup: ContentIndex; card: AbilityCard } = $props();
</script>

<span class="face text-sm muted">
  <b class="initiative numeric">{card.initiative}</b>
  <span class="words">
    {#if card.name}<b dir="auto">{card.name}</b>{/if}
    {#each describeCard(lookup, card) as line, index (index)}
      <span dir="auto">{line}</span>
    {:else}
      <span>Does nothing</span>
    {/each}
  </span>
  {#each card.actions as action, index (index)}
    {#if action.action === 'attack' && action.area}<Area area={action.area} />{/if}
  {/each}
  {#if card.shuffle}<Shuffle aria-label="Shuffle mark" />{/if}
</span>

<style>
  .face {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .initiative {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.1rem;
    height: 2.1rem;
    border: 1px solid var(--brass-dark);
    border-radius: 50%;
    background: var(--surface-sunken);
    font-size: var(--text-md);
  }

  .words {
    display: grid;
    flex: 1;
    align-self: center;
  }

  b {
    color: var(--text);
  }
</style>
