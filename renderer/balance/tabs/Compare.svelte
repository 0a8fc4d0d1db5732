<script lang="ts">
  import { untrack } from 'svelte';
  import { differenceOf, describeChance, type Value } from '#shared/simulation';
  import { scrollable } from '#renderer/ui';
  import { Versions } from '#renderer/ui/versions.svelte';
  import Card from '../Card.svelte';
  import ChartCard from '../ChartCard.svelte';
  import FieldPick from '../FieldPick.svelte';
  import { VERSIONS } from '../looks';
  import MeasurePick from '../MeasurePick.svelte';
  import Outcomes from '../Outcomes.svelte';
  import Pick from '../Pick.svelte';
  import Rate from '../Rate.svelte';
  import type { BalanceSession } from '../session.svelte';
  import TriedValues from '../TriedValues.svelte';
  import { VersionContent } from '../version-content.svelte';

  /** Compares the main study (version A) with a version B. */
  let { session }: { session: BalanceSession } = $props();
  const { spec, other } = $derived(session);
  const picks = $derived(session.picksWith(other.picks));
  const versions = untrack(() => new Versions(session.game));
  const version = $derived(versions.all?.find(({ name }) => name === session.asked.version));
  const loaded = untrack(() => new VersionContent(session.game, () => version));
  const live = untrack(() => session).watch(
    () => (version && !loaded.value ? [] : [{ label: 'Version B', ...other }]),
    () => loaded.value ?? session.content,
  );
  const differences = $derived([
    ...(version ? [version.name] : []),
    ...spec
      .fields(session.content, picks)
      .filter(({ key }) => key in other.picks && picks[key] !== session.picks[key])
      .map(
        ({ key, name, choices }) =>
          `${name}: ${choices.find(({ value }) => value === picks[key])?.name}`,
      ),
  ]);
  const lives = $derived([session.main, live]);
  const [first, second] = $derived(lives.map((one) => session.estimate(one)));
  const stale = $derived(lives.some(({ isStale }) => isStale));
  const difference = $derived(first && second && differenceOf(first, second));
  const [charts = [], otherCharts = []] = $derived(
    lives.map((one) => {
      const played = session.played(one);
      return played ? spec.charts(played.tally, played.content, played.picks) : [];
    }),
  );

  function pick(key: string, value: Value | undefined): void {
    const { [key]: _earlier, ...rest } = other.picks;
    session.ask({
      other: { ...other, picks: value === undefined ? rest : { ...rest, [key]: value } },
    });
  }

  const points = (rate: number): string =>
    (rate * 100)
      .toLocaleString('en', { signDisplay: 'exceptZero', maximumFractionDigits: 1 })
      .replace('-', '−');
</script>

<div class="compare">
  <Card title="Version B differs in" area="form">
    <div class="form">
      {#if versions.all?.length}
        <Pick
          label="Library"
          name="Library in version B"
          options={[
            { id: '', name: 'As in A' },
            ...versions.all.map(({ name }) => ({ id: name, name })),
          ]}
          value={version?.name ?? ''}
          onchange={(name) => session.ask({ version: name, other: { picks: {}, changes: [] } })}
        />
      {/if}
      <TriedValues
        label="Change a value"
        {session}
        {picks}
        base={session.changes}
        changes={other.changes}
        onchange={(changes) => session.ask({ other: { ...other, changes } })}
      />
      {#each spec.fields(session.content, picks) as field (field.key)}
        <FieldPick
          {field}
          value={other.picks[field.key]}
          isOther
          onchange={(value) => pick(field.key, value)}
        />
      {/each}
      <MeasurePick {session} />
    </div>
  </Card>

  {#each VERSIONS as { name, colour }, index (name)}
    {const own = $derived(lives[index]!)}
    <Card
      title="Version {name}"
      note={index === 0 ? `the ${session.noun} on the left` : differences.join(', ')}
      {stale}
    >
      <div class="version">
        <Rate label={session.measure.name} estimate={session.estimate(own)} {colour} />
        <p class="muted numeric">
          {#each session.figures(own) as [figure, value] (figure)}<b>{value}</b>
            {figure.toLowerCase()}<br />{/each}
        </p>
        <Outcomes endings={session.endings} outcomes={own.tally()?.outcomes} />
      </div>
    </Card>
  {/each}

  <p
    class={['difference', { clear: difference?.clear, stale }]}
    aria-label="Difference"
    role="note"
  >
    {#if difference}
      <strong>B against A: {points(difference.change)} points</strong>
      (95% interval {difference.interval.map(points).join(' to ')}).
      {describeChance(difference)}
    {:else}
      No difference is known yet.
    {/if}
  </p>

  <div class="lists" role="group" aria-label="Both versions" {@attach scrollable}>
    {#each charts as chart (chart.id)}
      {const counterpart = $derived(otherCharts.find(({ id }) => id === chart.id))}
      {#if counterpart}<ChartCard {chart} other={counterpart} {stale} />{/if}
    {/each}
  </div>
</div>

<style>
  .compare {
    display: grid;
    grid-template:
      'form . .' auto
      'form difference difference' auto
      'form lists lists' minmax(0, 1fr) / minmax(15rem, 27%) minmax(0, 1fr) minmax(0, 1fr);
    gap: var(--space-2);
    height: 100%;
  }

  .form,
  .lists {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .lists {
    grid-area: lists;
    grid-auto-rows: max(11rem, 88%);
    grid-template-columns: repeat(2, minmax(0, 1fr));
    overflow: hidden auto;
  }

  .version {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-2) 0;
    font-size: var(--text-xs);

    > :global(:last-child) {
      grid-column: 1 / -1;
    }

    b {
      color: var(--text);
      font-size: var(--text-md);
    }
  }

  .difference {
    grid-area: difference;
    padding: var(--space-2) var(--space-3);
    border-left: 0.2rem solid var(--tone);
    border-radius: var(--radius-sm);
    background: color-mix(in srgb, var(--tone) 12%, transparent);
    font-size: var(--text-sm);
    --tone: var(--line-strong);
  }

  .clear {
    --tone: var(--accent);
  }
</style>
