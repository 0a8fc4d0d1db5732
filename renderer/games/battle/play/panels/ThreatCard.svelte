<script lang="ts">
  import {
    creatureById,
    describeMove,
    describeResolution,
    type BattleView,
    type ContentIndex,
    type Threat,
  } from '#shared/games/battle';
  import Note from './Note.svelte';

  let { lookup, view, threat }: { lookup: ContentIndex; view: BattleView; threat: Threat } =
    $props();
  const { move, beads, count, outOf, blows } = $derived(threat);
</script>

<Note label="Rules of the move">
  <p>
    <strong>{move.name}{beads.length > 0 ? `, ${count} of ${outOf} beads` : ''}.</strong>
    {describeMove(lookup, move).join(' ')}
  </p>
  {#each blows as { target, resolution }, index (index)}
    <p class="muted">
      <strong>{creatureById(view, target).name}:</strong>
      {describeResolution(resolution)}
    </p>
  {/each}
</Note>
