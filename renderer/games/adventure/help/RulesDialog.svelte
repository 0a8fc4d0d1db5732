<script lang="ts">
  import { contentSchema } from '#shared/games/adventure';
  import Rulebook from '#renderer/help/Rulebook.svelte';
  import type { RulesProps } from '#renderer/games/game-ui';
  import { CHAPTERS } from './chapters';

  let { content, chapter, onclose }: RulesProps = $props();
</script>

<Rulebook chapters={CHAPTERS} content={contentSchema.parse(content)} {chapter} {onclose} />
