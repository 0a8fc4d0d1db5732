<script lang="ts">
  import { untrack } from 'svelte';
  import Card from '../../../../balance/Card.svelte';
  import Comparison from '../../../../balance/Comparison.svelte';
  import { VERSIONS } from '../../../../balance/looks';
  import Pick from '../../../../balance/Pick.svelte';
  import TriedValues from '../../../../balance/TriedValues.svelte';
  import { BarList, Legend } from '../../../../ui/charts';
  import type { FightBench } from '../bench.svelte';
  import { barsOf } from '../looks';
  import { ask, BOTS, question, type Version } from '../question';

  let { bench }: { bench: FightBench } = $props();
  const { codex } = $derived(bench);
  const other = $derived(question.value.other);
  const plan = $derived(bench.planOf(other));
  const staged = $derived(bench.stage(plan));
  const staging = $derived('reason' in staged ? null : staged);
  const live = untrack(() => bench).watch(() => [{ label: 'Version B', plan }]);
  const [first, second] = $derived([bench.report, bench.reportOf(live)]);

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
</script>

<Comparison {bench} {live}>
  {#snippet form()}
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
    <TriedValues
      label="Change a number"
      dials={staging ? bench.dialsFor(staging) : []}
      changes={other.changes}
      onchange={(changes) => vary({ changes })}
    />
  {/snippet}
  {#snippet figures(own)}
    {const report = $derived(bench.reportOf(own))}
    <b>{report?.rotations.median ?? '–'}</b> rotations<br />
    <b>{report?.bossDraws.median ?? '–'}</b> boss draws
  {/snippet}
  {#snippet lists(stale)}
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
  {/snippet}
</Comparison>
