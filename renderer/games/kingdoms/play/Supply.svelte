<script lang="ts">
  import { countOf, missingFrom, nameCards } from '#shared/games/kingdoms';
  import type { Creature, ContentIndex, KingdomsState } from '#shared/games/kingdoms';
  import { Button } from '#renderer/ui';
  import Stack from '../cards/Stack.svelte';
  import Token from '../cards/Token.svelte';
  import type { Device } from './device.svelte';
  import { cardCopies } from '../cards/looks';

  /** Read-only without a device or a seat. */
  let { rules, view, device }: { rules: ContentIndex; view: KingdomsState; device?: Device } =
    $props();
  const hand = $derived(device?.me?.hand);

  function shortfall({ id, cost }: Creature): string | null {
    if (!view.supply.includes(id)) return 'None left';
    const missing = missingFrom(hand ?? cost, cost);
    return missing.length > 0 ? `Needs ${nameCards(rules, missing)}` : null;
  }
</script>

<section class="vstack gap-2" aria-label="Supply">
  <h3 class="eyebrow">Supply</h3>
  <ul>
    {#each rules.upgrades as creature (creature.id)}
      {const { id, name, cost } = $derived(creature)}
      {const input = $derived({ type: 'upgrade', creature: id } as const)}
      {const lack = $derived(shortfall(creature))}
      <li class={['vstack gap-1', { affordable: hand && !lack }]}>
        <span class="card"><Stack {rules} {id} count={countOf(view.supply, id)} /></span>
        <span class="cost wrap gap-1" role="img" aria-label="Costs {nameCards(rules, cost)}">
          {#each cardCopies(rules, cost, missingFrom(hand ?? cost, cost)) as part (part.key)}
            <Token card={rules.card(part.id)} missing={part.isMarked} />
          {/each}
        </span>
        {#if hand && device}
          <Button
            size="sm"
            variant="primary"
            aria-label="Build {name}"
            disabledReason={device.whyNot(input)}
            onclick={() => device.play(input)}
          >
            <span class="truncate">Build {name}</span>
          </Button>
          <span class="lack text-xs muted">{lack}</span>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    align-content: start;
    min-width: 0;
    text-align: center;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--card) * 0.12);
  }
  li {
    grid-template-columns: var(--card);
    align-content: start;
  }
  .card {
    margin-bottom: var(--space-2);
    transition: filter var(--gentle);
  }
  .affordable .card {
    filter: drop-shadow(0 0 0.55rem var(--success));
  }
  .cost {
    --token: 1.75rem;
    display: flex;
    justify-content: center;
  }
  li :global(button) {
    padding: 0 0.2em;
  }
  .lack {
    min-height: 1.2em;
    line-height: 1.2;
  }
</style>
