<script lang="ts">
  import { percent } from '#shared/kernel/words';
  import type { Estimate } from '#shared/simulation/statistics';
  import Tooltip from '../Tooltip.svelte';
  import Plot from './Plot.svelte';
  import { describeEstimate, type RateSeries } from './series';

  /** Win rates with their 95% intervals, as columns or as a curve. */
  interface Props {
    label: string;
    steps: string[];
    series: RateSeries[];
    axis?: string;
    shape?: 'columns' | 'curve';
    marked?: number;
    /** A rate to draw a line at. */
    target?: number;
    /** Rates to shade between. */
    aim?: [low: number, high: number];
    /** Makes each step a button. */
    onpick?: (step: number) => void;
  }

  let {
    label,
    steps,
    series,
    axis,
    shape = 'columns',
    marked,
    target,
    aim,
    onpick,
  }: Props = $props();
  const RULES = [0, 0.5, 1].map((at) => ({ at, text: percent(at) }));
  const FINE_RULES = [0, 0.25, 0.5, 0.75, 1].map((at) => ({ at, text: percent(at) }));
  let height = $state(0);

  /** SVG points in a box that is 1 wide for each step and 1 high. */
  function pointsOf(estimates: (Estimate | null)[], read: (one: Estimate) => number): string[] {
    return estimates.flatMap((one, step) => (one ? `${step + 0.5},${1 - read(one)}` : []));
  }

  function describeStep(step: number): string {
    const rates = series.map(({ name, estimates }) => {
      const estimate = estimates[step];
      // A button's name must hold the figure that it shows.
      const text = estimate ? describeEstimate(estimate, onpick ? 0 : 1) : 'no runs yet';
      return series.length > 1 ? `${name} ${text}` : text;
    });
    return `${axis ? `${axis} ` : ''}${steps[step]}: ${rates.join('; ')}`;
  }
</script>

{#snippet marks(step: number)}
  {#each series as { name, colour, estimates } (name)}
    {const estimate = $derived(estimates[step])}
    <span
      class="mark"
      style:color={colour}
      style:--rate={percent(estimate?.rate ?? 0, 2)}
      style:--low={percent(estimate?.interval[0] ?? 0, 2)}
      style:--high={percent(estimate?.interval[1] ?? 0, 2)}
    >
      {#if estimate}
        <i class={shape}></i><i class="interval"></i><b>
          {(estimate.rate * 100).toFixed(0)}<span>%</span>
        </b>
      {/if}
    </span>
  {/each}
{/snippet}

<Plot {label} {steps} {axis} {marked} rules={height > 160 ? FINE_RULES : RULES}>
  {#if aim}
    <span class="aim" style:bottom={percent(aim[0], 2)} style:height={percent(aim[1] - aim[0], 2)}
    ></span>
  {/if}
  {#if target !== undefined}
    <span class="target" style:bottom={percent(target, 2)} aria-hidden="true"></span>
  {/if}
  {#if shape === 'curve'}
    <svg viewBox="0 0 {steps.length} 1" preserveAspectRatio="none" aria-hidden="true">
      {#each series as { name, colour, estimates } (name)}
        {const above = $derived(pointsOf(estimates, ({ interval }) => interval[1]))}
        {const below = $derived(pointsOf(estimates, ({ interval }) => interval[0]))}
        <polygon fill={colour} points={[...above, ...below.toReversed()].join(' ')} />
        <polyline stroke={colour} points={pointsOf(estimates, ({ rate }) => rate).join(' ')} />
      {/each}
    </svg>
  {/if}
  <div class="steps" bind:clientHeight={height}>
    {#each steps.keys() as step (step)}
      {const text = $derived(describeStep(step))}
      {const classes = $derived(['step', { marked: step === marked }])}
      <Tooltip {text}>
        {#if onpick}
          <button class={classes} aria-label={text} onclick={() => onpick(step)}>
            {@render marks(step)}
          </button>
        {:else}
          <span class={classes} role="img" aria-label={text}>{@render marks(step)}</span>
        {/if}
      </Tooltip>
    {/each}
  </div>
</Plot>

<style>
  svg,
  .steps {
    position: absolute;
    inset: 0;
    display: flex;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  polygon {
    opacity: 0.16;
  }

  polyline {
    fill: none;
    stroke-width: 0.14rem;
    vector-effect: non-scaling-stroke;
  }

  .aim {
    position: absolute;
    inset-inline: 0;
    background: color-mix(in srgb, var(--success) 11%, transparent);
  }

  .target {
    position: absolute;
    right: 0;
    left: 0;
    z-index: 1;
    border-bottom: 0.14rem dashed var(--accent);
    pointer-events: none;
  }

  .step {
    display: flex;
    flex: 1 1 0;
    justify-content: center;
    gap: 0.15rem;
    min-width: 0;
    container-type: inline-size;
    border-radius: var(--radius-sm) var(--radius-sm) 0 0;
    outline-offset: -2px;
  }

  .marked,
  button:hover {
    background: var(--accent-soft);
  }

  .mark {
    position: relative;
    flex: 0 1 min(2.4rem, 62%);
  }

  .mark > * {
    position: absolute;
    left: 50%;
    translate: -50% 0;
  }

  .columns {
    bottom: 0;
    width: 100%;
    height: var(--rate);
    border-radius: var(--radius-sm) var(--radius-sm) 0 0;
    background: color-mix(in srgb, currentColor 58%, var(--surface));
    box-shadow: inset 0 0.13rem currentColor;
  }

  .curve {
    bottom: calc(var(--rate) - 0.28rem);
    width: 0.56rem;
    height: 0.56rem;
    border-radius: 50%;
    background: currentColor;
  }

  .interval {
    bottom: var(--low);
    width: 0.55rem;
    height: calc(var(--high) - var(--low));
    border: solid var(--text);
    border-width: 1px 0;
    background: linear-gradient(var(--text), var(--text)) center / 1px 100% no-repeat;
  }

  .curve + .interval {
    display: none;
  }

  b {
    bottom: calc(var(--high) + 0.2rem);
    color: var(--text);
    font-weight: 650;
    line-height: 1.2;
  }

  @container (width < 2.4rem) {
    b span {
      display: none;
    }
  }
</style>
