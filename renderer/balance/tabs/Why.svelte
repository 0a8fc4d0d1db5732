<script lang="ts" module>
  /** Kept while a replay is watched. */
  let chosen = $state('levers');
</script>

<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import { capitalised } from '#shared/kernel';
  import { contentWith, describeTurned, findingsOf, flagOf } from '#shared/simulation';
  import { turningRemovals, withReplacements } from '#shared/simulation';
  import type { Effect, Finding, Lever, Removal } from '#shared/simulation';
  import { Button, IconButton, Segmented } from '#renderer/ui';
  import Answer from '../Answer.svelte';
  import ApplyButton from '../ApplyButton.svelte';
  import Card from '../Card.svelte';
  import DefeatLists from '../DefeatLists.svelte';
  import EffectList from '../EffectList.svelte';
  import { Explaining } from '../explaining.svelte';
  import MeasurePick from '../MeasurePick.svelte';
  import type { BalanceSession } from '../session.svelte';
  import { watchRun } from '../watch-run';

  let { session }: { session: BalanceSession } = $props();
  const explaining = new Explaining(untrack(() => session));
  const { result } = $derived(explaining);
  const { spec, question, own } = $derived(session);
  const findings = $derived(result ? findingsOf(spec, result) : []);
  const views = $derived([
    { value: 'levers', label: 'Levers' },
    ...(spec.mechanics ? [{ value: 'without', label: 'Without' }] : []),
    ...(own.Defeats || result?.defeats.length ? [{ value: 'defeats', label: 'Defeats' }] : []),
  ]);
  const view = $derived(views.some(({ value }) => value === chosen) ? chosen : 'levers');
  const reach = $derived.by(() => {
    const rows: Effect[] = (view === 'levers' ? result?.levers : result?.without) ?? [];
    return Math.max(
      0.1,
      ...rows.flatMap(({ clear, interval }) => (clear ? interval.map(Math.abs) : [])),
    );
  });
  const turning = $derived(turningRemovals(result?.without ?? []));
  let showsUnclear = $state(false);

  function isShown(row: Lever | Removal): boolean {
    if (showsUnclear || row.clear) return true;
    return 'mechanic' in row && (flagOf(row) !== null || turning.includes(row));
  }

  function clearFirst<Row extends Lever | Removal>(rows: Row[]): Row[] {
    return rows.filter(isShown).sort((a, b) => Number(b.clear) - Number(a.clear));
  }

  function changeOf({ lever, removal }: Pick<Finding, 'lever' | 'removal'>) {
    if (lever) {
      const { parameter, value } = lever;
      const content = contentWith(spec, question.content, [{ ...parameter.place!, value }]);
      return { name: `${parameter.name} ${value}`, content };
    }
    const { name, items } = removal?.mechanic ?? {};
    return (
      items && { name: `without ${name}`, content: withReplacements(spec, question.content, items) }
    );
  }
</script>

{#snippet watch({ example, clear }: Effect, change: Pick<Finding, 'lever' | 'removal'>)}
  {#if (clear || change.removal?.turned) && example !== undefined}
    <IconButton
      icon={Play}
      size="sm"
      label="Watch run {example}, whose result this turns"
      onclick={() => watchRun(session, example, changeOf(change))}
    />
  {/if}
{/snippet}

{#snippet leverName({ parameter, value }: Lever)}
  <span title={parameter.label}>{parameter.label}</span>
  <b class="numeric">{parameter.value} → {value}</b>
{/snippet}

{#snippet leverActions(lever: Lever)}
  {const { parameter, value } = $derived(lever)}
  {@render watch(lever, { lever })}
  <Button
    size="sm"
    variant="ghost"
    tooltip="Add it to What if"
    onclick={() => session.tryValue(parameter, value)}
  >
    Try
  </Button>
  <ApplyButton {session} variant="ghost" changes={() => session.changesWith(parameter, value)} />
{/snippet}

{#snippet removalName(removal: Removal)}
  {const flag = $derived(flagOf(removal))}
  {capitalised(removal.mechanic.name)}
  <small class="muted text-xs">
    {turning.includes(removal) ? describeTurned(removal, spec.noun) : removal.mechanic.kind}
  </small>
  {#if flag}<mark class={['text-xs', flag === 'dominant' && 'dominant']}>{flag}</mark>{/if}
{/snippet}

{#snippet removalActions(removal: Removal)}{@render watch(removal, { removal })}{/snippet}

<div class="why">
  <section class="vstack-fit gap-1" aria-label="Findings">
    {#each findings as finding, index (index)}
      {const { text, run } = $derived(finding)}
      <Answer tone={run === undefined ? undefined : 'accent'}>
        <p>{text}</p>
        {#if run !== undefined}
          {#if finding.lever ?? finding.removal}
            <Button
              size="sm"
              variant="ghost"
              tooltip="Watch the same run without the change"
              onclick={() => watchRun(session, run)}
            >
              As it is now
            </Button>
          {/if}
          <Button size="sm" onclick={() => watchRun(session, run, changeOf(finding))}>
            <Play />Watch run {run}
          </Button>
        {/if}
      </Answer>
    {:else}
      <Answer><p class="muted">Nothing is clear yet.</p></Answer>
    {/each}
  </section>

  <div class="bar hstack gap-3">
    <Segmented
      label="Explanation"
      options={views}
      value={view}
      onchange={(value) => (chosen = value)}
    />
    <p class="text-xs muted" role="note" aria-label="Certainty">
      {#if result?.provisional ?? true}
        <b>Provisional.</b>
        {explaining.task.status === 'running'
          ? 'More runs are being played.'
          : 'It was stopped early.'}
      {/if}
    </p>
    <MeasurePick {session} />
  </div>

  {#if result && view === 'defeats'}
    <div class="defeats">
      <DefeatLists defeats={result.defeats} onwatch={(run) => watchRun(session, run)} />
      {#if own.Defeats}<own.Defeats {session} tally={result.tally} />{/if}
    </div>
  {:else if result}
    {const hidden = $derived(
      (view === 'levers' ? result.levers : result.without).filter((row) => !isShown(row)).length,
    )}
    <Card
      title={view === 'levers' ? 'Each number, one step either way' : 'Each part, taken away'}
      note="{result.rate.name}: change in points, with its 95% interval"
    >
      {#if view === 'levers'}
        <EffectList
          label="Levers"
          rows={clearFirst(result.levers)}
          {reach}
          name={leverName}
          actions={leverActions}
          --actions-width="8.4rem"
        />
      {:else}
        <EffectList
          label="Without"
          rows={clearFirst([...new Set([...turning, ...result.without])])}
          {reach}
          name={removalName}
          actions={removalActions}
          --actions-width="2rem"
        />
      {/if}
      {#if result[view === 'levers' ? 'levers' : 'without'].length === 0}
        <p class="muted text-sm">None has been played{result.provisional ? ' yet' : ''}.</p>
      {:else if hidden > 0}
        <Button size="sm" variant="ghost" onclick={() => (showsUnclear = true)}>
          Show {hidden} within the noise
        </Button>
      {/if}
    </Card>
  {/if}
</div>

<style>
  .why {
    display: grid;
    grid-template: auto auto minmax(13rem, 1fr) / minmax(0, 1fr);
    gap: var(--space-2);
    height: 100%;
  }

  section {
    align-content: start;
    min-height: calc(3 * 2.3rem + 2 * var(--space-1));
  }

  .bar p {
    flex: 1;
  }

  .defeats {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: var(--space-2);
  }

  mark {
    padding: 0.05rem 0.45rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-round);
    background: none;
    color: var(--text);
  }

  .dominant {
    border-color: var(--warning);
  }
</style>
