<script lang="ts">
  import { indexContent } from '#shared/games/battle';
  import { contentSchema } from '#shared/games/battle/schema';
  import { RULEBOOK } from '#shared/games/battle/print/rulebook';
  import Rulebook from '#renderer/help/Rulebook.svelte';
  import type { RulesProps } from '#renderer/games/game-ui';
  import Gallery from './Gallery.svelte';

  let { content, chapter, onclose }: RulesProps = $props();
  const lookup = $derived(indexContent(contentSchema.parse(content)));
</script>

<Rulebook chapters={RULEBOOK} content={lookup} {chapter} {onclose}>
  {#snippet gallery(id)}<Gallery {lookup} chapter={id} />{/snippet}
</Rulebook>
