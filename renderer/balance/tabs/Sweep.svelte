<script lang="ts">
  import { untrack } from 'svelte';
  import { spreadValues } from '../../../shared/simulation';
  import { RateChart } from '../../ui/charts';
  import type { Bench } from '../bench.svelte';
  import Card from '../Card.svelte';
  import { ANY_SPAN, describeValue, stepsOf, valueOf } from '../dial';
  import Field from '../Field.svelte';
  import { WINS } from '../looks';
  import NumberBox from '../NumberBox.svelte';
  import VaryBar from '../VaryBar.svelte';

  let { bench }: { bench: Bench } = $props();
  const MOST_STEPS = 16;
  const LEAST_SPAN = 3;
  const dial = $derived(bench.dial!);

  /** The ends stay where they are while values between them are tried. */
  const turned = $derived(JSON.stringify([dial.key, dial.place]));
  let ends = $derived.by((): [number, number] => {
    void turned;
    return untrack(() => {
      if ('choices' in dial) return [0, 0];
      const span = Math.max(LEAST_SPAN, stepsOf(dial, Math.abs(dial.value) / 2));
      return dial.range(valueOf(dial, span));
    });
  });
  const values = $derived.by(() => {
    if ('choices' in dial) return dial.choices.map(({ value }) => value);
    const [from, to] = [stepsOf(dial, Math.min(...ends)), stepsOf(dial, Math.max(...ends))];
    return spreadValues(from, to, MOST_STEPS).map((steps) => valueOf(dial, steps));
  });
  const live = untrack(() => bench).watch(() =>
    values.map((value) => bench.variation(dial, value)),
  );
  const estimates = $derived(values.map((_, index) => bench.estimate(live, index)));
  const isChoice = $derived('choices' in dial);
</script>

<div class="sweep">
  <VaryBar {bench} dials={bench.dials} chosen={dial}>
    {#if 'range' in dial}
      {const [min, max] = $derived(dial.range(ANY_SPAN))}
      {#each ['From', 'To'] as label, end (label)}
        <Field {label}>
          <NumberBox
            {label}
            value={ends[end]!}
            {min}
            {max}
            step={dial.step}
            onchange={(value) => (ends = end === 0 ? [value, ends[1]] : [ends[0], value])}
          />
        </Field>
      {/each}
    {/if}
  </VaryBar>
  <Card
    title="{bench.measure.name}{isChoice ? '' : `, from ${values[0]} to ${values.at(-1)}`}"
    note="The {isChoice ? 'whisker' : 'band'} is the 95% interval{bench.measure.aim
      ? '; green is the aim'
      : ''}. Click a value to try it."
    stale={live.isStale}
  >
    <RateChart
      label="Sweep"
      shape={isChoice ? 'columns' : 'curve'}
      axis={dial.label}
      steps={values.map((value) => describeValue(dial, value))}
      series={[{ ...WINS, estimates }]}
      marked={values.indexOf(dial.value)}
      aim={bench.measure.aim}
      onpick={(step) => bench.turn(dial, values[step]!)}
    />
  </Card>
</div>

<style>
  .sweep {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-3);
    height: 100%;
  }
</style>
