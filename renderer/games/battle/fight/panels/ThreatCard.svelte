<script lang="ts">
  import {
    creatureById,
    describeMove,
    describeResolution,
    type BattleView,
    type Codex,
    type Threat,
  } from '../../../../../shared/games/battle';

  /** Lies over the log, where it hides neither the board nor the other moves. */
  let { codex, view, threat }: { codex: Codex; view: BattleView; threat: Threat } = $props();
  const { move, beads, count, outOf, blows } = $derived(threat);
</script>

<div class="card" role="status" aria-label="Rules of the move">
  <p>
    <strong>{move.name}{beads.length > 0 ? `, ${count} of ${outOf} beads` : ''}.</strong>
    {describeMove(codex, move).join(' ')}
  </p>
  {#each blows as { target, resolution }, index (index)}
    <p class="muted">
      <strong>{creatureById(view, target).name}:</strong>
      {describeResolution(resolution)}
    </p>
  {/each}
</div>

<style>
  .card {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--danger);
    border-radius: var(--radius-lg);
    background: var(--surface-raised);
    box-shadow: var(--shadow-md);
    font-size: var(--text-sm);
    line-height: 1.3;
    pointer-events: none;
  }
  .muted {
    font-size: var(--text-xs);
  }
</style>
