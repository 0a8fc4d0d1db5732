<script lang="ts">
  import { indexContent } from '#shared/games/battle';
  import { BEADS, contentSchema } from '#shared/games/battle/schema';
  import { RULEBOOK } from '#shared/games/battle/print/rulebook';
  import Rulebook from '#renderer/help/Rulebook.svelte';
  import type { RulesProps } from '#renderer/games/game-ui';
  import { Icon } from '#renderer/ui';
  import Bead from '../art/Bead.svelte';
  import Gallery from './Gallery.svelte';

  let { content, chapter, onclose }: RulesProps = $props();
  const lookup = $derived(indexContent(contentSchema.parse(content)));
</script>

<Rulebook chapters={RULEBOOK} content={lookup} {chapter} {onclose}>
  {#snippet glyph(icon, alt)}
    {const colour = $derived(BEADS.find((bead) => bead === alt))}
    {#if colour}<Bead {colour} size="1.3rem" />{:else}<Icon name={icon} />{/if}
  {/snippet}
  {#snippet gallery(id)}<Gallery {lookup} chapter={id} />{/snippet}
</Rulebook>
