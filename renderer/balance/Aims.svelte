<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { percent } from '#shared/kernel';
  import { describeVerdict, verdictOf, type Measure } from '#shared/simulation';
  import { describeEstimate } from '#renderer/ui/charts';

  /** Rates, each held against what the design aims for. */
  let { measures }: { measures: Measure[] } = $props();
  const MARKS = { met: CircleCheck, unclear: CircleQuestionMark, missed: TriangleAlert };
</script>

<ul aria-label="Rates">
  {#each measures as measure (measure.id)}
    {const verdict = $derived(verdictOf(measure))}
    <li class={verdict} title={describeEstimate(measure)}>
      <span class="name">{measure.name}</span>
      <b class="numeric">{measure.runs > 0 ? percent(measure.rate, 1) : '–'}</b>
      {#if verdict}
        {const Mark = $derived(MARKS[verdict])}
        <small><Mark />{describeVerdict(measure)}</small>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.35rem;
    font-size: var(--text-sm);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: var(--space-2);
    line-height: 1.25;
  }

  small {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: var(--space-1);
    color: var(--text-muted);
    font-size: var(--text-xs);
  }

  .met small {
    color: var(--success);
  }

  .missed small {
    color: var(--warning);
  }
</style>
