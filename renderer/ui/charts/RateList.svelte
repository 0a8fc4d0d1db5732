<script lang="ts">
  import { percent } from '#shared/kernel/words';
  import type { Estimate } from '#shared/simulation/statistics';
  import { describeEstimate } from './series';

  /** Named win rates on one scale, each with its 95% interval, beside the rate of all runs. */
  interface Props {
    label: string;
    rates: (Estimate & { name: string })[];
    mean: number;
  }

  let { label, rates, mean }: Props = $props();

  function sideOf({ interval: [low, high] }: Estimate): string {
    if (low > mean) return 'above';
    return high < mean ? 'below' : 'level';
  }
</script>

<ul aria-label={label} style:--mean={percent(mean, 2)}>
  {#each rates as one, index (index)}
    <li class={sideOf(one)} title="{one.name}: {describeEstimate(one)}">
      <span class="truncate">{one.name}</span>
      <span
        class="scale"
        aria-hidden="true"
        style:--rate={percent(one.rate, 2)}
        style:--low={percent(one.interval[0], 2)}
        style:--high={percent(one.interval[1], 2)}
      >
        <i class="interval"></i><i class="dot"></i>
      </span>
      <b class="numeric">{percent(one.rate)}</b>
    </li>
  {/each}
  <li class="axis" aria-hidden="true">
    <span></span>
    <span class="ticks"><i>0%</i><i>50%</i><i>100%</i></span>
  </li>
</ul>

<style>
  ul {
    display: flex;
    flex-direction: column;
    min-height: 100%;
    font-size: var(--text-sm);
  }

  li {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 7rem) minmax(0, 1fr) 2.4rem;
    align-items: center;
    gap: 0.6rem;
    min-height: 1.4rem;
    max-height: 2.6rem;
    --colour: var(--text-muted);
  }

  .above {
    --colour: var(--hero);
  }

  .below {
    --colour: var(--monster);
  }

  .scale {
    position: relative;
    align-self: stretch;
    border: solid var(--line);
    border-width: 0 1px;
    background: linear-gradient(var(--line), var(--line)) center / 100% 1px no-repeat;
  }

  .scale::before {
    content: '';
    position: absolute;
    inset: 0 auto 0 var(--mean);
    border-left: 1px solid var(--accent);
  }

  .scale i {
    position: absolute;
    top: 50%;
    border-radius: var(--radius-round);
    background: var(--colour);
  }

  .interval {
    left: var(--low);
    width: calc(var(--high) - var(--low));
    height: 0.36rem;
    opacity: 0.5;
    translate: 0 -50%;
  }

  .dot {
    left: var(--rate);
    width: 0.62rem;
    height: 0.62rem;
    translate: -50% -50%;
  }

  b {
    font-weight: 600;
    text-align: right;
  }

  .axis {
    flex: none;
    min-height: 0;
  }

  .ticks {
    display: flex;
    justify-content: space-between;
    color: var(--text-faint);
    font-size: var(--text-xs);

    i {
      display: flex;
      justify-content: center;
      width: 0;
      font-style: normal;
    }
  }
</style>
