<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { percent } from '#shared/kernel';
  import { describeVerdict, verdictOf, type Measure } from '#shared/simulation';
  import { describeEstimate } from '#renderer/ui/charts';

  /** Rates, each compared with its design target. */
  let { measures }: { measures: Measure[] } = $props();
  const MARKS = { met: CircleCheck, unclear: CircleQuestionMark, missed: TriangleAlert };
</script>

<ul class="vstack text-sm" aria-label="Rates">
  {#each measures as measure (measure.id)}
    {const verdict = $derived(verdictOf(measure))}
    <li class={verdict} title={describeEstimate(measure)}>
      <span class="name">{measure.name}</span>
      <b class="numeric">{measure.runs > 0 ? percent(measure.rate, 1) : '–'}</b>
      {#if verdict}
        {const Mark = $derived(MARKS[verdict])}
        <small class="hstack gap-1 text-xs muted"><Mark />{describeVerdict(measure)}</small>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.35rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: var(--space-2);
    line-height: 1.25;
  }

  small {
    grid-column: 1 / -1;
  }

  .met small {
    color: var(--success);
  }

  .missed small {
    color: var(--warning);
  }
</style>
