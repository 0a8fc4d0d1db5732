<script lang="ts">
  import { nameCards, type Pile, type ContentIndex } from '#shared/games/kingdoms';
  import { Tooltip } from '#renderer/ui';
  import Token from './Token.svelte';

  /** A pile as small tokens. `lead` prefixes the tooltip and accessible name. */
  let { rules, pile, lead }: { rules: ContentIndex; pile: Pile; lead: string } = $props();
  const text = $derived(`${lead}: ${nameCards(rules, pile)}`);
</script>

<Tooltip {text}>
  <span class="tokens" role="img" aria-label={text}>
    {#each rules.stacksOf(pile) as { card, count } (card.id)}
      <span class="numeric text-sm">
        <Token {card} />{count > 1 || card.kind !== 'artifact' ? count : ''}
      </span>
    {/each}
  </span>
</Tooltip>

<style>
  .tokens {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.15rem 0.35rem;
  }
  .numeric {
    display: inline-flex;
    align-items: center;
    gap: 0.15rem;
    font-weight: 650;
  }
</style>
