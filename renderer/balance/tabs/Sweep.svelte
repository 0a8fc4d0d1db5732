<script lang="ts">
  import { untrack } from 'svelte';
  import { ANY_SPAN, describeValue, samePlace, spreadValues } from '#shared/simulation';
  import { RateChart } from '#renderer/ui/charts';
  import type { BalanceSession } from '../session.svelte';
  import ApplyButton from '../ApplyButton.svelte';
  import Card from '../Card.svelte';
  import Field from '../Field.svelte';
  import { WINS } from '../looks';
  import NumberBox from '../NumberBox.svelte';
  import VaryBar from '../VaryBar.svelte';

  let { session }: { session: BalanceSession } = $props();
  const MOST_STEPS = 16;
  const LEAST_SPAN = 3;
  const parameter = $derived(session.parameter!);

  /** The range stays fixed while values inside it are tried. */
  const varied = $derived(JSON.stringify([parameter.key, parameter.place]));
  let ends = $derived.by((): [number, number] => {
    void varied;
    return untrack(() => {
      if ('choices' in parameter) return [0, 0];
      return parameter.range(Math.max(LEAST_SPAN, Math.round(Math.abs(parameter.value) / 2)));
    });
  });
  const values = $derived.by(() => {
    if ('choices' in parameter) return parameter.choices.map(({ value }) => value);
    return spreadValues(Math.min(...ends), Math.max(...ends), MOST_STEPS);
  });
  const live = untrack(() => session).watch(() =>
    values.map((value) => session.variation(parameter, value)),
  );
  const estimates = $derived(values.map((_, index) => session.estimate(live, index)));
  const isChoice = $derived('choices' in parameter);
</script>

<div class="sweep">
  <VaryBar {session} parameters={session.parameters} chosen={parameter}>
    {#if 'range' in parameter}
      {const [min, max] = $derived(parameter.range(ANY_SPAN))}
      {#each ['From', 'To'] as label, end (label)}
        <Field {label}>
          <NumberBox
            {label}
            value={ends[end]!}
            {min}
            {max}
            onchange={(value) => (ends = end === 0 ? [value, ends[1]] : [ends[0], value])}
          />
        </Field>
      {/each}
    {/if}
    {#if parameter.place && session.changes.some((one) => samePlace(parameter.place, one))}
      <ApplyButton {session} size="md" variant="primary">
        Apply {describeValue(parameter, parameter.value)}
      </ApplyButton>
    {/if}
  </VaryBar>
  <Card
    title="{session.measure.name}{isChoice ? '' : `, from ${values[0]} to ${values.at(-1)}`}"
    note="The {isChoice ? 'whisker' : 'band'} is the 95% interval{session.measure.aim
      ? '; green is the aim'
      : ''}. Click a value to try it, then apply it."
    stale={live.isStale}
  >
    <RateChart
      label="Sweep"
      shape={isChoice ? 'columns' : 'curve'}
      axis={parameter.label}
      steps={values.map((value) => describeValue(parameter, value))}
      series={[{ ...WINS, estimates }]}
      marked={values.indexOf(parameter.value)}
      aim={session.measure.aim}
      onpick={(step) => session.tryValue(parameter, values[step]!)}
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
