<script lang="ts">
  import { untrack } from 'svelte';
  import type { Chart, Value } from '../../../shared/simulation';
  import Comparison from '../Comparison.svelte';
  import MeasurePick from '../MeasurePick.svelte';
  import TriedValues from '../TriedValues.svelte';
  import type { InquiryBench } from './bench.svelte';
  import ChartCard from './ChartCard.svelte';
  import { contentDials } from './dials';
  import FieldPick from './FieldPick.svelte';

  let { bench }: { bench: InquiryBench } = $props();
  const other = $derived(bench.asked.other);
  const variation = $derived({ label: 'Version B', ...other });
  const study = $derived(bench.studyOf(variation));
  const content = $derived(bench.contentWith(study.changes));
  const live = untrack(() => bench).watch(() => [variation]);
  const [first = [], second = []] = $derived(
    [bench.main, live].map((one): Chart[] => {
      const played = bench.played(one);
      if (!played) return [];
      const { inquiry, tally, content, picks } = bench.answerOf(played);
      return inquiry.charts(tally, content, picks);
    }),
  );

  function pick(key: string, value: Value | undefined): void {
    const { [key]: _earlier, ...rest } = other.picks;
    bench.ask({
      other: { ...other, picks: value === undefined ? rest : { ...rest, [key]: value } },
    });
  }
</script>

<Comparison {bench} {live}>
  {#snippet form()}
    <TriedValues
      label="Change a value"
      dials={contentDials(bench.inquiry, content)}
      changes={other.changes}
      onchange={(changes) => bench.ask({ other: { ...other, changes } })}
    />
    {#each bench.inquiry.fields(content, study.picks ?? {}) as field (field.key)}
      <FieldPick
        {field}
        value={other.picks[field.key]}
        isOther
        onchange={(value) => pick(field.key, value)}
      />
    {/each}
    <MeasurePick {bench} />
  {/snippet}
  {#snippet lists(stale)}
    {#each first as chart (chart.id)}
      {const other = $derived(second.find(({ id }) => id === chart.id))}
      {#if other}<ChartCard {chart} {other} {stale} />{/if}
    {/each}
  {/snippet}
</Comparison>
