<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { untrack } from 'svelte';
  import { percent } from '#shared/kernel';
  import { keyOfStudy } from '#renderer/transport/simulations';
  import { Button } from '#renderer/ui';
  import { describeInterval, RateChart } from '#renderer/ui/charts';
  import type { BalanceSession } from '../session.svelte';
  import Card from '../Card.svelte';
  import Field from '../Field.svelte';
  import { WINS } from '../looks';
  import NumberBox from '../NumberBox.svelte';
  import { Search } from '../search.svelte';
  import VaryBar from '../VaryBar.svelte';

  let { session }: { session: BalanceSession } = $props();
  const LEAST_SPAN = 10;
  const parameters = $derived(session.parameters.filter((parameter) => 'range' in parameter));
  const parameter = $derived(
    parameters.find(({ key }) => key === session.asked.dial) ?? parameters[0]!,
  );
  const target = $derived(session.asked.target / 100);
  const search = new Search(untrack(() => session));
  const { result, live, values } = $derived(search);
  const estimates = $derived(values.map((_, index) => session.estimate(live, index)));

  /** Everything that the result depends on. Applying the found value changes none of it. */
  const subject = $derived(
    JSON.stringify([
      keyOfStudy(session.studyOf(session.variation(parameter, Infinity))),
      session.measure.id,
      target,
    ]),
  );
  let notice = $state('');
  let before: { content: object; key: string } | undefined;
  $effect.pre(() => {
    void [subject, session.content];
    untrack(followChange);
  });

  function followChange(): void {
    const isEdited = before?.content !== session.content && before?.key === parameter.key;
    before = { content: session.content, key: parameter.key };
    const wasSearching = values.length > 0 && !result;
    if (isEdited && (wasSearching || result)) {
      return start('The library changed, so the search began again.');
    }
    notice = wasSearching ? 'The question changed, so the search was dropped.' : '';
    search.forget();
  }

  function start(why = ''): void {
    notice = why;
    const span = Math.max(LEAST_SPAN, 3 * Math.ceil(Math.abs(parameter.value)));
    void search.start(parameter, parameter.range(span), target);
  }
</script>

<div class="tune">
  <VaryBar {session} {parameters} chosen={parameter}>
    <Field label="Wanted rate, %">
      <NumberBox
        label="Wanted rate"
        value={session.asked.target}
        min={1}
        max={99}
        onchange={(target) => session.ask({ target })}
      />
    </Field>
    <Button
      variant="primary"
      disabledReason={live.status === 'running' ? 'It is searching.' : null}
      onclick={() => start()}
    >
      <Crosshair />Tune to target
    </Button>
  </VaryBar>

  <div class={['answer', result?.verdict, 'hstack justify-between gap-3']}>
    <p role="status" aria-label="Tuning">
      {notice}
      {#if result}
        {const { verdict, best, probes } = $derived(result)}
        {const gives = $derived(`${percent(best.rate, 1)} (${describeInterval(best)})`)}
        {#if verdict === 'reached'}
          <strong>Set it to {best.value}.</strong> {session.measure.name}: {gives}.
        {:else if verdict === 'between'}
          <strong>
            No whole number gives {percent(target)}.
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
        disabledReason={value === parameter.value
          ? `The ${session.noun} has this value now.`
          : null}
        onclick={() => session.tryValue(parameter, value)}
      >
        Try {value}
      </Button>
    {/if}
  </div>

  <Card title="Values tried" note="The dashed line is the wanted rate.">
    <RateChart
      label="Values tried"
      axis={parameter.label}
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
