<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { untrack } from 'svelte';
  import { describePlace, rangeOf } from '../../../../../shared/games/battle';
  import { estimateOf, percent } from '../../../../../shared/simulation';
  import { Button } from '../../../../ui';
  import { describeInterval, RateChart } from '../../../../ui/charts';
  import type { Bench } from '../bench.svelte';
  import Card from '../Card.svelte';
  import DialPick from '../DialPick.svelte';
  import Field from '../Field.svelte';
  import { WINS } from '../looks';
  import { ask, labelOf, question, withNumber } from '../question';
  import { Search } from '../search.svelte';
  import WholeNumber from '../WholeNumber.svelte';

  let { bench }: { bench: Bench } = $props();
  const LEAST_SPAN = 10;
  const dial = $derived(bench.dial!);
  const target = $derived(question.value.target / 100);
  const search = new Search(untrack(() => bench));
  const { result, live, values } = $derived(search);
  const estimates = $derived(
    values.map((_, index) => live.tally(index)).map((tally) => tally && estimateOf(tally)),
  );

  /** All that an answer depends on. Trying the value that was found changes none of it. */
  const subject = $derived.by(() => {
    const { runs, seed } = question.value;
    const place = describePlace(dial.place);
    const changes = bench.plan.changes?.filter((change) => describePlace(change) !== place);
    return JSON.stringify([{ ...bench.plan, changes }, place, runs, seed, target]);
  });
  $effect.pre(() => {
    void [subject, bench.codex];
    untrack(() => search.forget());
  });

  function start(): void {
    const span = Math.max(LEAST_SPAN, 3 * Math.round(dial.value));
    void search.start(dial, rangeOf(bench.staging!.battle.codex, dial, span), target);
  }
</script>

<div class="tune">
  <Field label="Number to vary">
    <DialPick
      label="Number to vary"
      dials={bench.dials}
      chosen={dial}
      onpick={({ key }) => ask({ dial: key })}
    />
  </Field>
  <Field label="Wanted win rate, %">
    <WholeNumber
      label="Wanted win rate"
      value={question.value.target}
      min={1}
      max={99}
      onchange={(target) => ask({ target })}
    />
  </Field>
  <span class="go">
    <Button
      variant="primary"
      disabledReason={live.status === 'running' ? 'It is searching.' : null}
      onclick={start}
    >
      <Crosshair />Tune to target
    </Button>
  </span>

  <div class={['answer', result?.verdict]}>
    <p role="status" aria-label="Tuning">
      {#if result}
        {const { verdict, best, probes } = $derived(result)}
        {const gives = $derived(`${percent(best.rate, 1)} (${describeInterval(best)})`)}
        {#if verdict === 'reached'}
          <strong>Set it to {best.value}.</strong> The heroes then win {gives}.
        {:else if verdict === 'between'}
          <strong>No whole number gives {percent(target)}.</strong>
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
        Pick a number and a win rate, and the simulator searches for the value that gives it.
      {/if}
    </p>
    {#if result}
      {const { value } = $derived(result.best)}
      <Button
        size="sm"
        disabledReason={value === dial.value ? 'The fight has this value now.' : null}
        onclick={() => ask({ changes: withNumber(question.value.changes, dial, value) })}
      >
        Try {value}
      </Button>
    {/if}
  </div>

  <Card title="Values tried" note="The dashed line is the wanted rate." area="3 / 1 / 4 / -1">
    <RateChart
      label="Values tried"
      axis={labelOf(dial)}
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
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 24rem) 8.5rem 1fr;
    gap: var(--space-3) var(--space-2);
    height: 100%;
  }

  .go {
    align-self: end;
  }

  .answer {
    display: flex;
    grid-column: 1 / -1;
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
