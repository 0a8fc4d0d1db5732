<script lang="ts">
  import {
    BEADS,
    countBeads,
    listBeads,
    type Bead as Colour,
    type BeadCounts,
    type Monster,
  } from '#shared/games/battle';
  import { Icon } from '#renderer/ui';
  import Bead from '../../art/Bead.svelte';

  let { monster, drawn }: { monster: Monster; drawn?: Colour } = $props();

  /** A larger bag is shown as counts. */
  const MOST_LAID_OUT = 11;
  const total = $derived(countBeads(monster.bag) + countBeads(monster.discard));
  const { peeked } = $derived(monster);
  /** The rules count a peeked bead among the discards already. */
  const discard = $derived(
    peeked ? { ...monster.discard, [peeked]: monster.discard[peeked] - 1 } : monster.discard,
  );
</script>

{#snippet pile(name: string, counts: BeadCounts, empty: string)}
  <div class="pile hstack wrap" role="group" aria-label={name}>
    <span class="name muted">{name} <strong class="numeric">{countBeads(counts)}</strong></span>
    {#if countBeads(counts) === 0}
      <span class="muted">{empty}</span>
    {:else if total <= MOST_LAID_OUT}
      {#each listBeads(counts) as colour, place (place)}<Bead {colour} size="1.1rem" />{/each}
    {:else}
      {#each BEADS.filter((colour) => counts[colour] > 0) as colour (colour)}
        <Bead {colour} size="1.1rem" /><span class="count numeric">{counts[colour]}</span>
      {/each}
    {/if}
  </div>
{/snippet}

{#if total > 0}
  <div class="bag hstack text-xs" data-part="bag">
    <span class={['pouch', { shaken: drawn }]}>
      <Icon name="swap-bag" size="2.2rem" />
      {#if drawn}<span class="drawn" data-testid="drawn-bead">
          <Bead colour={drawn} size="1.5rem" />
        </span>{/if}
    </span>
    <div>
      {@render pile('In the bag', monster.bag, 'Refills at the next draw')}
      {@render pile('Discarded', discard, '')}
      {#if peeked}
        <div class="pile hstack" role="group" aria-label="Next bead">
          <span class="name"><strong>Next bead</strong></span><Bead colour={peeked} size="1.1rem" />
        </div>
      {/if}
    </div>
  </div>
{/if}

<style>
  .bag {
    gap: 0.3rem;
  }
  .pile {
    gap: 0.05rem;
    min-height: 1.3rem;
  }
  .name {
    display: flex;
    justify-content: space-between;
    width: 5.3rem;
    padding-right: 0.3rem;
    white-space: nowrap;
    strong {
      color: var(--text);
    }
  }
  .count {
    margin: 0 0.35rem 0 0.1rem;
    font-weight: 650;
  }
  .pouch {
    position: relative;
    display: flex;
    color: var(--accent);
  }
  .shaken > :global(svg) {
    animation: shake calc(0.4s * var(--tempo));
  }
  .drawn {
    position: absolute;
    top: -0.7rem;
    left: 0.35rem;
    display: flex;
    animation: leave calc(0.6s * var(--tempo)) var(--ease);
  }
  @keyframes shake {
    25% {
      rotate: -14deg;
    }
    65% {
      rotate: 12deg;
    }
  }
  @keyframes leave {
    0% {
      transform: translateY(1.3rem) scale(0.2);
    }
    60% {
      transform: translateY(-1rem) scale(1.5);
    }
  }
</style>
