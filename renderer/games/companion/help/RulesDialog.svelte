<script lang="ts">
  import { indexContent, contentSchema } from '#shared/games/companion';
  import Rulebook from '#renderer/help/Rulebook.svelte';
  import type { RulesProps } from '#renderer/games/game-ui';
  import { CHAPTERS } from './chapters';

  let { content, chapter, onclose }: RulesProps = $props();
  const lookup = $derived(indexContent(contentSchema.parse(content)));
</script>

<Rulebook title="Table companion" chapters={CHAPTERS} content={lookup} {chapter} {onclose} />
