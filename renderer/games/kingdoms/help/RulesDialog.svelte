<script lang="ts">
  import { contentSchema, indexContent, TITLE } from '#shared/games/kingdoms';
  import { RULEBOOK } from '#shared/games/kingdoms/print/rulebook';
  import Rulebook from '#renderer/help/Rulebook.svelte';
  import type { RulesProps } from '#renderer/games/game-ui';
  import CardFace from '../cards/CardFace.svelte';
  import { accessibleText, faceOf } from '../cards/looks';
  import { helpVariant } from './variant.svelte';

  let { content, chapter, onclose }: RulesProps = $props();
  const rules = $derived(indexContent(contentSchema.parse(content), helpVariant()));
</script>

<Rulebook title={TITLE} chapters={RULEBOOK} content={rules} {chapter} {onclose}>
  {#snippet gallery(id)}
    {#if id === 'cards'}
      <div class="vstack gap-4">
        {#each rules.cards.values() as card (card.id)}
          <span role="img" aria-label="{card.name}. {accessibleText(rules, card)}">
            <CardFace figure={faceOf(rules, card.id)} />
          </span>
        {/each}
      </div>
    {/if}
  {/snippet}
</Rulebook>

<style>
  div {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 11.5rem), 1fr));
  }
</style>
