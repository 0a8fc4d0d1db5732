<script lang="ts">
  import type { ContentIndex, Cost } from '#shared/games/battle';
  import { Icon } from '#renderer/ui';
  import Bead from '../../art/Bead.svelte';

  /** Beads and stacks to pay, and any other ways to pay. */
  let { lookup, cost }: { lookup: ContentIndex; cost: Cost } = $props();
</script>

<span class="price hstack numeric">
  {#each [cost, ...(cost.or ?? [])] as { beads = [], spends = { } }, way (way)}
    {#if way > 0}<small>or</small>{/if}
    {#each beads as colour, place (place)}<Bead {colour} size="1.15em" />{/each}
    {#each Object.entries(spends) as [id, count] (id)}
      {const { name, icon } = $derived(lookup.conditions.get(id))}
      <span class="hstack" role="img" aria-label="{count} {name}">{count}<Icon name={icon} /></span>
    {/each}
  {/each}
</span>

<style>
  .price {
    flex: none;
    gap: 0.1em;
    font-weight: 750;
  }
  small {
    padding: 0 0.15em;
    font-weight: 400;
  }
</style>
