<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { untrack } from 'svelte';
  import { describeTuning } from '#shared/simulation';
  import { keyOfStudy } from '#renderer/transport/simulations';
  import { Button } from '#renderer/ui';
  import { RateChart } from '#renderer/ui/charts';
  import type { BalanceSession } from '../session.svelte';
  import Answer from '../Answer.svelte';
  import ApplyButton from '../ApplyButton.svelte';
  import Card from '../Card.svelte';
  import Field from '../Field.svelte';
  import { WINS } from '../looks';
  import NumberBox from '../NumberBox.svelte';
  import { Search } from '../search.svelte';
  import VaryBar from '../VaryBar.svelte';

  let { session }: { session: BalanceSession } = $props();
  const parameters = $derived(session.parameters.filter((parameter) => 'range' in parameter));
  const parameter = $derived(
    parameters.find(({ key }) => key === session.asked.dial) ?? parameters[0]!,
  );
  const target = $derived(session.asked.target / 100);
  const search = new Search(untrack(() => session));
  const { result, task, probes } = $derived(search);
  const values = $derived(probes.map(({ value }) => value));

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
    const wasSearching = task.status !== 'done';
    // The found value has been applied, and the bar above says so.
    if (isEdited && result?.best.value === parameter.value) {
      notice = '';
      return search.forget();
    }
    if (isEdited && (wasSearching || result)) {
      return start('The library changed, so the search began again.');
    }
    notice = wasSearching ? 'The question changed, so the search was dropped.' : '';
    search.forget();
  }

  function start(why = ''): void {
    notice = why;
    search.start(parameter, target);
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
      disabledReason={task.status === 'running' ? 'It is searching.' : null}
      onclick={() => start()}
    >
      <Crosshair />Tune to target
    </Button>
  </VaryBar>

  <Answer tone={result ? (result.verdict === 'reached' ? 'success' : 'warning') : undefined}>
    <p role="status" aria-label="Tuning">
      {notice}
      {#if result}
        {const [verdict, figures] = $derived(describeTuning(result, target))}
        <strong>{verdict}</strong>
        {figures}
      {:else if task.status === 'running'}
        Searching: {values.length} values tried so far…
      {:else if task.status !== 'done'}
        The search was stopped.
      {:else}
        Pick a number and a rate, and the simulator searches for the value that gives it.
      {/if}
    </p>
    {#if result}
      {const { value } = $derived(result.best)}
      {const isSet = $derived(
        value === parameter.value ? `The ${session.noun} has this value now.` : null,
      )}
      <Button size="sm" disabledReason={isSet} onclick={() => session.tryValue(parameter, value)}>
        Try {value}
      </Button>
      {const changes = $derived(session.changesWith(parameter, value))}
      <ApplyButton
        {session}
        variant="primary"
        disabledReason={changes.length > 0 ? null : 'Your library has this value already.'}
        changes={() => changes}
      >
        Apply {value}
      </ApplyButton>
    {/if}
  </Answer>

  <Card title="Values tried" note="The dashed line is the wanted rate.">
    <RateChart
      label="Values tried"
      axis={parameter.label}
      steps={values.map(String)}
      series={[{ ...WINS, estimates: probes }]}
      marked={result ? values.indexOf(result.best.value) : -1}
      {target}
    />
  </Card>
</div>

<style>
  .tune {
    display: grid;
    grid-template: auto minmax(3.3rem, auto) minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-3);
    height: 100%;
  }
</style>
