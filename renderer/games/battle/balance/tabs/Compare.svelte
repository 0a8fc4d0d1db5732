<script lang="ts">
  import { untrack } from 'svelte';
  import { differenceOf } from '../../../../../shared/simulation';
  import { BarList, Legend } from '../../../../ui/charts';
  import type { Bench } from '../bench.svelte';
  import Card from '../Card.svelte';
  import { barsOf, VERSIONS } from '../looks';
  import Outcomes from '../Outcomes.svelte';
  import Pick from '../Pick.svelte';
  import { ask, BOTS, question, type Version } from '../question';
  import Rate from '../Rate.svelte';
  import TriedNumbers from '../TriedNumbers.svelte';

  let { bench }: { bench: Bench } = $props();
  const { codex } = $derived(bench);
  const other = $derived(question.value.other);
  const plan = $derived(bench.planOf(other));
  const staged = $derived(bench.stage(plan));
  const staging = $derived('reason' in staged ? null : staged);
  const live = untrack(() => bench).watch(() => [{ label: 'Version B', plan }]);
  const reports = $derived([bench.report, bench.reportOf(live)] as const);
  const [first, second] = $derived(reports);
  const stale = $derived(live.isStale || bench.main.isStale);
  const difference = $derived(first && second && differenceOf(first, second));

  const choices = $derived([
    {
      key: 'monster',
      label: 'Boss',
      options: codex.monsters.all.filter((m) => !m.definition.minion),
    },
    { key: 'map', label: 'Map', options: codex.maps.all },
    {
      key: 'bot',
      label: 'Played by',
      options: Object.entries(BOTS).map(([id, name]) => ({ id, name })),
    },
  ] as const);
  const LISTS = [
    ['Damage taken', 'damageToHeroes'],
    ['Damage dealt', 'damageToMonsters'],
  ] as const;

  const vary = (change: Partial<Version>): void => ask({ other: { ...other, ...change } });
  const points = (rate: number): string =>
    (rate * 100)
      .toLocaleString('en', { signDisplay: 'exceptZero', maximumFractionDigits: 1 })
      .replace('-', '−');
</script>

<div class="compare">
  <Card title="Version B differs in" area="form">
    <div class="form">
      {#each choices as { key, label, options } (key)}
        <Pick
          {label}
          name="{label} in version B"
          options={[{ id: '', name: 'As in A' }, ...options]}
          value={other[key] ?? ''}
          onchange={(id) => vary({ [key]: id || undefined })}
        />
      {/each}
      <span></span>
      <TriedNumbers
        label="Change a number"
        codex={staging?.battle.codex ?? codex}
        dials={staging ? bench.dialsFor(staging) : []}
        changes={other.changes}
        onchange={(changes) => vary({ changes })}
      />
    </div>
  </Card>

  {#each VERSIONS as { name, colour }, index (name)}
    {const report = $derived(reports[index] ?? null)}
    <Card title="Version {name}" note={index === 0 ? 'the fight on the left' : ''} {stale}>
      <div class="version">
        <Rate label="{name} wins" estimate={report} {colour} />
        <p class="muted numeric">
          <b>{report?.rotations.median ?? '–'}</b> rotations<br />
          <b>{report?.bossDraws.median ?? '–'}</b> boss draws
        </p>
        <Outcomes {report} />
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
      {difference.clear ? 'That is more than chance.' : 'That may be chance.'}
    {:else}
      No difference is known yet.
    {/if}
  </p>

  <div class="lists">
    {#each LISTS as [title, key] (key)}
      <Card {title} {stale}>
        {#snippet actions()}<Legend series={VERSIONS} />{/snippet}
        {#if first && second}
          <BarList
            label={title}
            bars={barsOf(
              [first[key], second[key]],
              key === 'damageToHeroes' ? bench.boss?.name : undefined,
            )}
            series={VERSIONS}
            empty="None."
          />
        {/if}
      </Card>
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
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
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

  .stale {
    opacity: 0.45;
  }
</style>
