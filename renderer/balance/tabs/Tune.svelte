<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { untrack } from 'svelte';
  import { percent } from '../../../shared/kernel';
  import { Button } from '../../ui';
  import { describeInterval, RateChart } from '../../ui/charts';
  import type { Bench } from '../bench.svelte';
  import Card from '../Card.svelte';
  import Field from '../Field.svelte';
  import { WINS } from '../looks';
  import NumberBox from '../NumberBox.svelte';
  import { Search } from '../search.svelte';
  import VaryBar from '../VaryBar.svelte';

  let { bench }: { bench: Bench } = $props();
  const LEAST_SPAN = 10;
  const dials = $derived(bench.dials.filter((dial) => 'range' in dial));
  const dial = $derived(dials.find(({ key }) => key === bench.asked.dial) ?? dials[0]!);
  const target = $derived(bench.asked.target / 100);
  const search = new Search(untrack(() => bench));
  const { result, live, values } = $derived(search);
  const estimates = $derived(values.map((_, index) => bench.estimate(live, index)));

  /** All that an answer depends on. Trying the value that was found changes none of it. */
  const subject = $derived(
    JSON.stringify([bench.studyOf(bench.variation(dial, Infinity)), bench.measure.id, target]),
  );
  $effect.pre(() => {
    void [subject, bench.content];
    untrack(() => search.forget());
  });

  function start(): void {
    const span = Math.max(LEAST_SPAN * dial.step, 3 * Math.ceil(Math.abs(dial.value)));
    void search.start(dial, dial.range(span), target);
  }
</script>

<div class="tune">
  <VaryBar {bench} {dials} chosen={dial}>
    <Field label="Wanted rate, %">
      <NumberBox
        label="Wanted rate"
        value={bench.asked.target}
        min={1}
        max={99}
        onchange={(target) => bench.ask({ target })}
      />
    </Field>
    <Button
      variant="primary"
      disabledReason={live.status === 'running' ? 'It is searching.' : null}
      onclick={start}
    >
      <Crosshair />Tune to target
    </Button>
  </VaryBar>

  <div class={['answer', result?.verdict]}>
    <p role="status" aria-label="Tuning">
      {#if result}
        {const { verdict, best, probes } = $derived(result)}
        {const gives = $derived(`${percent(best.rate, 1)} (${describeInterval(best)})`)}
        {#if verdict === 'reached'}
          <strong>Set it to {best.value}.</strong> {bench.measure.name}: {gives}.
        {:else if verdict === 'between'}
          <strong>
            No {dial.step === 1 ? 'whole number' : `step of ${dial.step}`} gives {percent(target)}.
          </strong>
          The rate jumps past it. The nearest is {best.value}, with {gives}.
        {:else}
          <strong>{percent(target)} is out of reach of this number.</strong>
          Of the values tried from {probes[0]?.value} to {probes.at(-1)?.value}, the nearest is
          {best.value}, with {gives}. Try another number.
        {/if}
      {:else if live.status === 'running'}
        Searching: {values.length} values tried so far…
      {:else if values.length > 0}
        The search was stopped.
      {:else}
        Pick a number and a rate, and the simulator searches for the value that gives it.
      {/if}
    </p>
    {#if result}
      {const { value } = $derived(result.best)}
      <Button
        size="sm"
        disabledReason={value === dial.value ? `The ${bench.noun} has this value now.` : null}
        onclick={() => bench.turn(dial, value)}
      >
        Try {value}
      </Button>
    {/if}
  </div>

  <Card title="Values tried" note="The dashed line is the wanted rate.">
    <RateChart
      label="Values tried"
      axis={dial.label}
      steps={values.map(String)}
      series={[{ ...WINS, estimates }]}
      marked={result ? values.indexOf(result.best.value) : -1}
      {target}
    />
  </Card>
</div>

<style>
  .tune {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-3);
    height: 100%;
  }

  .answer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    min-height: 3.3rem;
    padding: var(--space-1) var(--space-3);
    border-left: 0.2rem solid var(--tone);
    border-radius: var(--radius-sm);
    background: color-mix(in srgb, var(--tone) 12%, transparent);
    --tone: var(--line-strong);
  }

  .reached {
    --tone: var(--success);
  }

  .between,
  .out-of-reach {
    --tone: var(--warning);
  }
</style>
