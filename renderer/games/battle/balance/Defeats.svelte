<script lang="ts">
  import { groundOf, type BattleContent, type StudyPlan } from '#shared/games/battle';
  import { heatOf, hpCurves, type HeatKind } from '#shared/games/battle/simulation/details';
  import { stagingOf } from '#shared/games/battle/simulation/spec';
  import type { Tally } from '#shared/simulation';
  import { indexOf } from '#shared/tabletop/grid';
  import Card from '#renderer/balance/Card.svelte';
  import type { BalanceSession } from '#renderer/balance/session.svelte';
  import type { Tint } from '#renderer/board/scene';
  import TileWash from '#renderer/board/TileWash.svelte';
  import { Segmented } from '#renderer/ui';
  import { Legend } from '#renderer/ui/charts';
  import MapPreview from '../board/MapPreview.svelte';
  import HpChart from './HpChart.svelte';

  /** What the Why tab shows of a battle's defeats, from a detailed study. */
  let { session, tally }: { session: BalanceSession; tally: Tally } = $props();
  const SIDES = [
    { name: 'Heroes', colour: 'var(--hero)' },
    { name: 'Monsters', colour: 'var(--monster)' },
  ];
  const HEATS = {
    hurt: { label: 'Are hurt', unit: 'damage', rgb: [255, 225, 60] },
    stood: { label: 'Stand', unit: 'turns', rgb: [90, 225, 255] },
  } as const;
  /** Cold tiles are dimmed, so that the heat shows on a floor of any colour. */
  const COLD: Tint = [0, 0, 0, 120];
  let kind = $state<HeatKind>('hurt');

  const { content, picks } = $derived(session.question);
  const staging = $derived(
    stagingOf(content as BattleContent, session.spec.planOf(picks, content, []) as StudyPlan),
  );
  const heat = $derived(heatOf(tally, kind).sort((a, b) => b.value - a.value));
  const ground = $derived(staging && groundOf(staging.setup.map));
  const tints = $derived.by(() => {
    if (!ground) return [];
    const all = ground.cells.map(() => COLD);
    for (const { at, value } of heat) {
      const warmth = (value / heat[0]!.value) ** 0.6;
      const [red, green, blue] = HEATS[kind].rgb;
      all[indexOf(ground, at)] = [
        red * warmth,
        green * warmth,
        blue * warmth,
        COLD[3] * (1 + warmth),
      ];
    }
    return all;
  });
</script>

{#if staging && ground}
  {const {
    battle: { lookup },
    setup,
  } = $derived(staging)}
  <Card title="HP over time" caption="Solid in won fights, dashed in lost ones.">
    {#snippet actions()}<Legend series={SIDES} />{/snippet}
    <HpChart curves={hpCurves(tally)} ticksInRotation={lookup.rules.wheel.segments} />
  </Card>
  <Card
    title="Where heroes"
    caption={heat[0]
      ? `Most on tile ${heat[0].at.join(', ')}: ${heat[0].value.toFixed(2)} ${HEATS[kind].unit} a fight.`
      : 'Nowhere.'}
  >
    {#snippet actions()}
      <Segmented
        label="Heat map"
        options={(['hurt', 'stood'] as const).map((value) => ({
          value,
          label: HEATS[value].label,
        }))}
        value={kind}
        onchange={(value) => (kind = value)}
      />
    {/snippet}
    <div class="map">
      <MapPreview
        {lookup}
        {ground}
        theme={setup.map.theme}
        background={setup.map.background}
        monsters={setup.monsters.map(({ at }) => at)}
      >
        {#snippet overlay(camera)}<TileWash {camera} size={ground} {tints} />{/snippet}
      </MapPreview>
    </div>
  </Card>
{/if}

<style>
  .map {
    position: relative;
    height: 100%;
  }
</style>
