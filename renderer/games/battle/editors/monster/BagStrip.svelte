<script lang="ts">
  import { bagPath, setBag } from '#shared/games/battle/editing/monster';
  import { BEADS, LIMITS, type Bead as Colour } from '#shared/games/battle';
  import { clamp } from '#shared/kernel';
  import { BEAD_LOOKS } from '#shared/games/battle/bead-looks';
  import Bead from '../../art/Bead.svelte';
  import { NumberInput, placeOf } from '#renderer/workshop/fields';
  import type { MonsterEditorState } from './state.svelte';

  let { editor }: { editor: MonsterEditorState } = $props();
  const path = $derived(bagPath(editor.monster, editor.phaseIndex));

  function set(colour: Colour, typed = 0): void {
    const count = clamp(Math.round(typed), 0, LIMITS.beads);
    const monster = setBag(editor.monster, editor.phaseIndex, {
      ...editor.phase.beads,
      [colour]: count,
    });
    editor.session.edit('the change to the bag', monster, `bag ${editor.phaseIndex} ${colour}`);
    editor.drawn = [];
  }
</script>

<div class="bag vstack gap-2 text-sm" role="group" aria-label="Bag" {...placeOf(path)}>
  <h2 class="eyebrow">Bag</h2>
  {#each BEADS as colour (colour)}
    <span class="colour hstack gap-1">
      <Bead {colour} size="1.6rem" spent={editor.phase.beads[colour] === 0} decorative />
      <NumberInput
        label="{BEAD_LOOKS[colour].name} beads"
        value={editor.phase.beads[colour]}
        min={0}
        max={LIMITS.beads}
        invalid={editor.session.diagnosticsAt(path).length > 0}
        onchange={(count) => set(colour, count)}
      />
    </span>
  {/each}
</div>

<style>
  .bag {
    grid-template-columns: 2.6rem repeat(4, minmax(0, 8.2rem));
    align-items: center;
    padding: var(--space-2) var(--space-3) 0;
    border-top: 1px solid var(--line);
  }

  .bag .colour > :global(:last-child) {
    flex: 0 1 auto;
    min-width: 0;
    height: 1.95rem;
  }
</style>
