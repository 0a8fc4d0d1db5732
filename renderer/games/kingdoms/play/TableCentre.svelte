<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ContentIndex, KingdomsState } from '#shared/games/kingdoms';
  import Piles from './Piles.svelte';
  import Prize from './Prize.svelte';

  /** The centre of the table: the decks, the prize, and the current phase's panel. */
  let { rules, view, children }: { rules: ContentIndex; view: KingdomsState; children: Snippet } =
    $props();
</script>

<div class={['centre', view.phase]}>
  <div class="piles"><Piles {rules} {view} /></div>
  <Prize {rules} prizes={view.prizes} />
  {@render children()}
</div>

<style>
  .centre {
    --card: clamp(7.6rem, min(50cqh - 14.2rem, 12vw), 13rem);
    display: flex;
    align-items: start;
    justify-content: space-evenly;
    gap: var(--space-4);
    align-self: center;
  }
  .piles {
    align-self: center;
  }
  @media (width < 760px) {
    .centre {
      --card: min(9.6rem, 26vw);
      flex-wrap: wrap;
      gap: var(--space-2) 0;
    }
    .piles {
      display: flex;
      order: 1;
      justify-content: center;
      width: 100%;
    }
  }
</style>
