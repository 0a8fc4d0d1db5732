<script lang="ts">
  import { percent } from '#shared/kernel';
  import type { Estimate } from '#shared/simulation';
  import { describeInterval } from '#renderer/ui/charts';

  interface Props {
    label: string;
    estimate: Estimate | null;
    colour?: string;
  }

  let { label, estimate, colour }: Props = $props();
</script>

<div role="group" aria-label={label}>
  <span class="eyebrow" style:color={colour} aria-hidden="true">{label}</span>
  <strong class="numeric">{estimate ? percent(estimate.rate, 1) : '–'}</strong>
  <small class="muted numeric text-xs">
    {estimate ? `95% interval ${describeInterval(estimate, 1)}` : 'No runs yet'}
  </small>
</div>

<style>
  div {
    display: grid;
    min-width: 10.5rem;
    white-space: nowrap;
  }

  span {
    white-space: normal;
  }

  strong {
    font-size: var(--text-2xl);
    line-height: 1.1;
  }
</style>
