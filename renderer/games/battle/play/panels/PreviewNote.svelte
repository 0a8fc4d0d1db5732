<script lang="ts">
  import { describeMove, findCreature, describeResolution } from '#shared/games/battle';
  import type { BattleView, ContentIndex, Threat } from '#shared/games/battle';
  import { isBrief, type Plan } from '../input/plan';

  /** Details of the hovered monster move or of a long preview. It covers only the log. */
  interface Props {
    lookup: ContentIndex;
    view: BattleView;
    threat?: Threat;
    plan?: Plan | null;
  }

  let { lookup, view, threat, plan }: Props = $props();

  const nameOf = (id: string): string => findCreature(view, id)?.name ?? 'A new monster';
</script>

{#if threat}
  {const { move, beads, count, outOf, blows, damage } = $derived(threat)}
  <div class="note vstack gap-1" role="status" aria-label="Rules of the move">
    <p>
      <strong>{move.name}{beads.length > 0 ? `, ${count} of ${outOf} beads` : ''}.</strong>
      {describeMove(lookup, move).join(' ')}
    </p>
    {#each blows as { target, resolution }, index (index)}
      <p class="muted">
        <strong>{nameOf(target)}:</strong>
        {describeResolution(resolution)}
      </p>
    {/each}
    {#each damage.filter(({ cause }) => cause.name !== move.name) as { creature, amount, cause }, index (index)}
      <p data-tone="warning">{nameOf(creature)} takes {amount} from {cause.name}.</p>
    {/each}
  </div>
{:else if plan && !isBrief(plan)}
  <div class="note vstack gap-1" role="status" aria-label="What follows">
    <p class="eyebrow">What follows</p>
    {#each plan.lines.slice(plan.upshot ? 0 : 1) as { index, text, tone } (index)}
      <p data-tone={tone}>{text}</p>
    {/each}
  </div>
{/if}

<style>
  .note {
    position: absolute;
    inset: auto 0 0;
    max-height: 100%;
    padding: var(--space-2) var(--space-3);
    overflow: hidden;
    border: 1px solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--surface-raised);
    box-shadow: var(--shadow-md);
    font-size: 0.8rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
