<script lang="ts">
  import { describeCost, type ContentIndex, type Payment } from '#shared/games/battle';
  import Chip from './Chip.svelte';
  import Price from './Price.svelte';

  interface Props {
    lookup: ContentIndex;
    payments: readonly Payment[];
    /** By default the first. */
    chosen?: Payment;
    onchoose: (payment: Payment) => void;
  }

  let { lookup, payments, chosen, onchoose }: Props = $props();
  const inUse = $derived(describeCost(lookup, chosen ?? payments[0] ?? {}));
</script>

{#each payments as cost, place (place)}
  {const words = $derived(describeCost(lookup, cost))}
  <Chip
    aria-label="Pay {words || 'nothing'}"
    aria-pressed={words === inUse}
    onclick={() => onchoose(cost)}
  >
    {#if words}<Price {lookup} {cost} />{:else}Nothing{/if}
  </Chip>
{/each}
