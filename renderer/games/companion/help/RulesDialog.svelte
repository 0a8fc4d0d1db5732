<script lang="ts">
  import { compileCodex, contentSchema } from '../../../../shared/games/companion';
  import Rulebook from '../../../rules/Rulebook.svelte';
  import type { RulesProps } from '../../front';
  import { CHAPTERS } from './chapters';

  let { content, chapter, onclose }: RulesProps = $props();
  const codex = $derived(compileCodex(contentSchema.parse(content)));
</script>

<Rulebook title="Table companion" chapters={CHAPTERS} content={codex} {chapter} {onclose} />
