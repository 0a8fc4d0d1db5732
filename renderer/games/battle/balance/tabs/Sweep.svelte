<script lang="ts">
  import { untrack } from 'svelte';
  import { describePlace, rangeOf } from '../../../../../shared/games/battle';
  import { estimateOf, spreadValues } from '../../../../../shared/simulation';
  import { RateChart } from '../../../../ui/charts';
  import type { Bench } from '../bench.svelte';
  import Card from '../Card.svelte';
  import DialPick from '../DialPick.svelte';
  import Field from '../Field.svelte';
  import { WINS } from '../looks';
  import { ask, labelOf, question, withNumber } from '../question';
  import WholeNumber from '../WholeNumber.svelte';

  let { bench }: { bench: Bench } = $props();
  const MOST_STEPS = 16;
  const LEAST_SPAN = 3;
  const ANY_SPAN = 10_000;
  const dial = $derived(bench.dial!);
  const codex = $derived(bench.staging!.battle.codex);
  const [min, max] = $derived(rangeOf(codex, dial, ANY_SPAN));

  /** The ends stay where they are while values between them are tried. */
  const place = $derived(describePlace(dial.place));
  let ends = $derived.by(() => {
    void place;
    return untrack(() => rangeOf(codex, dial, Math.max(LEAST_SPAN, Math.round(dial.value / 2))));
  });
  const values = $derived(spreadValues(Math.min(...ends), Math.max(...ends), MOST_STEPS));
  const live = untrack(() => bench).watch(() =>
    values.map((value) => bench.variation(dial, value)),
  );
  const estimates = $derived(
    values.map((_, index) => live.tally(index)).map((tally) => tally && estimateOf(tally)),
  );
</script>

<div class="sweep">
  <Field label="Number to vary">
    <DialPick
      label="Number to vary"
      dials={bench.dials}
      chosen={dial}
      onpick={({ key }) => ask({ dial: key })}
    />
  </Field>
  {#each ['From', 'To'] as label, end (label)}
    <Field {label}>
      <WholeNumber
        {label}
        value={ends[end]!}
        {min}
        {max}
        onchange={(value) => (ends = end === 0 ? [value, ends[1]] : [ends[0], value])}
      />
    </Field>
  {/each}
  <Card
    title="Win rate from {values[0]} to {values.at(-1)}"
    note="The band is the 95% interval. Click a value to try it."
    area="2 / 1 / 3 / -1"
    stale={live.isStale}
  >
    <RateChart
      label="Sweep"
      shape="curve"
      axis={labelOf(dial)}
      steps={values.map(String)}
      series={[{ ...WINS, estimates }]}
      marked={values.indexOf(dial.value)}
      onpick={(step) => ask({ changes: withNumber(question.value.changes, dial, values[step]!) })}
    />
  </Card>
</div>

<style>
  .sweep {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 24rem) 6rem 6rem 1fr;
    gap: var(--space-3) var(--space-2);
    height: 100%;
  }
</style>
