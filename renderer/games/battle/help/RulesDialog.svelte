<script lang="ts">
  import { indexContent } from '#shared/games/battle';
  import { contentSchema } from '#shared/games/battle/schema';
  import { RULEBOOK } from '#shared/games/battle/print/rulebook';
  import Rulebook from '#renderer/help/Rulebook.svelte';
  import type { RulesProps } from '#renderer/games/game-ui';
  import { GALLERIES } from './galleries';

  let { content, chapter, onclose }: RulesProps = $props();
  const lookup = $derived(indexContent(contentSchema.parse(content)));
</script>

<Rulebook chapters={RULEBOOK} content={lookup} {chapter} {onclose}>
  {#snippet gallery(id)}
    {const Gallery = $derived(GALLERIES[id])}
    {#if Gallery}<Gallery {lookup} />{/if}
  {/snippet}
</Rulebook>
