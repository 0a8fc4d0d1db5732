<script lang="ts">
  import { BEADS, countBeads, listBeads, type BeadCounts, type Hero } from '#shared/games/battle';
  import { Tooltip } from '#renderer/ui';
  import Bead from '../../art/Bead.svelte';

  let { hero, limit }: { hero: Hero; limit: number } = $props();
  const hand = $derived(listBeads(hero.hand));
  /** Keyed by colour and count, so that only new beads animate. */
  const keyed = $derived(
    hand.map((colour, place) => ({
      colour,
      key: `${hero.id} ${colour} ${place - hand.indexOf(colour)}`,
    })),
  );
</script>

{#snippet pile(name: string, counts: BeadCounts)}
  <Tooltip placement="right">
    {#snippet content()}
      <span class="counts hstack">
        {#each BEADS as colour (colour)}<Bead {colour} spent={counts[colour] === 0} />
          {counts[colour]}{/each}
      </span>
    {/snippet}
    <button>
      <span class="muted">{name}</span> <strong class="numeric">{countBeads(counts)}</strong>
    </button>
  </Tooltip>
{/snippet}

<div class="beads hstack gap-2" data-part="hand">
  <div class="hand" role="group" aria-label="Hand">
    {#each keyed as { colour, key } (key)}<span class="held">
        <Bead {colour} size="1.65rem" />
      </span>{/each}
    {#each { length: Math.max(0, limit - hand.length) }, place (place)}<span class="socket"
      ></span>{/each}
  </div>
  <div class="text-xs vstack">
    {@render pile('Bag', hero.bag)}
    {@render pile('Discard', hero.discard)}
  </div>
</div>

<style>
  .hand {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: space-evenly;
    padding: 0.3rem 0.15rem;
    border-radius: 1.2rem;
    background: var(--surface-sunken);
    box-shadow: var(--shadow-inset);
  }
  .held {
    display: flex;
    animation: drop calc(0.45s * var(--tempo)) var(--ease);
  }
  .socket {
    width: 1.65rem;
    height: 1.65rem;
    border: 1px dashed var(--line-strong);
    border-radius: 50%;
    scale: 0.8;
  }

  button {
    display: flex;
    justify-content: space-between;
    gap: 0.4rem;
    cursor: help;
  }
  .counts {
    gap: 0.35rem;
  }
  @keyframes drop {
    from {
      opacity: 0;
      transform: translateY(-0.9rem) scale(1.4);
    }
  }
</style>
