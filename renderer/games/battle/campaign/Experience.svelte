<script lang="ts">
  import { BENEFIT_NAMES, levelAt, levelsOf, type ContentIndex } from '#shared/games/battle';

  let { lookup, xp }: { lookup: ContentIndex; xp: number } = $props();
  const floor = $derived(levelsOf(lookup).findLast((entry) => entry.xp <= xp)?.xp ?? 0);
  const next = $derived(levelsOf(lookup).find((entry) => entry.xp > xp));
  const share = $derived(next ? (xp - floor) / (next.xp - floor) : 1);
</script>

<div class="experience text-sm vstack gap-1" role="group" aria-label="Experience">
  <b>Level {levelAt(lookup, xp)}</b>
  <span class="numeric muted">{xp}{next ? ` / ${next.xp}` : ''} XP</span>
  <span class="bar"><span style:width="{100 * share}%"></span></span>
  <small class="muted">
    {next ? `Next: ${BENEFIT_NAMES[next.grants].toLowerCase()}` : 'The highest level'}
  </small>
</div>

<style>
  .experience {
    grid-template-columns: 1fr auto;
    align-items: baseline;
  }
  b {
    font: 700 var(--text-md) var(--font-display);
  }
  .bar,
  small {
    grid-column: 1 / -1;
    font-size: var(--text-xs);
  }
  .bar {
    height: 0.5rem;
    overflow: hidden;
    border-radius: var(--radius-round);
    background: var(--surface-sunken);
    box-shadow: var(--shadow-inset);
  }
  .bar span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--brass-sheen);
    animation: fill 900ms var(--ease);
  }
  @keyframes fill {
    from {
      width: 0;
    }
  }
</style>
