<script lang="ts">
  import { compileCodex } from '../../../../shared/games/battle';
  import { contentSchema } from '../../../../shared/games/battle/schema';
  import { RULEBOOK } from '../../../../shared/print/battle/rulebook';
  import Rulebook from '../../../rules/Rulebook.svelte';
  import type { RulesProps } from '../../front';
  import { GALLERIES } from './galleries';

  let { content, chapter, onclose }: RulesProps = $props();
  const codex = $derived(compileCodex(contentSchema.parse(content)));
</script>

<Rulebook chapters={RULEBOOK} content={codex} {chapter} {onclose}>
  {#snippet gallery(id)}
    {const Gallery = $derived(GALLERIES[id])}
    {#if Gallery}<Gallery {codex} />{/if}
  {/snippet}
</Rulebook>
